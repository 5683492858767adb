#pragma once

#include <span>

#include "flip/game.hpp"
#include "flip/output/writer.hpp"
#include "flip/question.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::flip {

/// A question, and how to write its answer.
struct AnswerRequest {
  Question question = {};
  AnswerStyle style = {};
  /// Learns the bounds of an answer that is not proved the fewest.
  io::NoteSink note = io::drop_note;
};

/// Solves the game and writes the answer. Throws ArgumentError if the format cannot hold it. For the nullity,
/// the game need have no lights.
Proof write_answer(Game game, const AnswerRequest& request, const Options& options, io::Output& output);

/// Answers each board in order, under one budget. Writes nothing if it throws.
Proof write_answers(std::span<const Series> games, const AnswerRequest& request, const Options& options,
                    io::Output& output);
/// The format must not be the bitmap.
Proof write_answers(std::span<const Machine> machines, const AnswerRequest& request, const Options& options,
                    io::Output& output);

/// Throws ArgumentError unless presses for this setup can be written in the format.
void require_format(const Setup& setup, PressFormat format);

}  // namespace gridsmith::flip
