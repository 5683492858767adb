#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gf2/coset/split/allowance.hpp"
#include "gf2/coset/split/split_plan.hpp"
#include "gf2/coset/split/word_list.hpp"

namespace gridsmith::gf2::coset {

class Split;

/// Lists the light words of a coset as one class of its columns sees it. A call that returns false has used up its
/// allowance, and may be made again.
class ListDecoder {
 public:
  /// The plan is that of the class, and must outlive the decoder.
  ListDecoder(const Coset& whole, const SplitPlan& plan, const Context& context);
  ListDecoder(const ListDecoder&) = delete;
  ListDecoder& operator=(const ListDecoder&) = delete;
  ~ListDecoder();

  [[nodiscard]] const SplitPlan& plan() const { return plan_; }
  /// The coset on the columns of the class. A listed word is a sum of its rows.
  [[nodiscard]] const Coset& coset() const { return coset_; }
  [[nodiscard]] Weight total_weight() const { return total_weight_; }
  [[nodiscard]] Weight deviation() const { return deviation_; }

  [[nodiscard]] bool find_least_weight(Allowance& allowance);
  /// The least weight, from `weight` up, that is not ruled out for a word. Only after `find_least_weight`.
  [[nodiscard]] Weight next_weight(Weight weight) const;

  /// Every word that weighs at most `radius`, sorted by weight and then by sum. They last until the next call.
  [[nodiscard]] std::optional<Words> words_within(Weight radius, Allowance& allowance);
  /// The same for a caller who knows the radius, and so needs no `find_least_weight`.
  [[nodiscard]] std::optional<Words> list_once(Weight radius, Allowance& allowance);

 private:
  [[nodiscard]] bool list_within(Weight radius, Allowance& allowance);
  [[nodiscard]] bool list_by_sweep(Weight radius, Allowance& allowance);
  [[nodiscard]] bool list_by_split(Weight radius, Allowance& allowance);

  const SplitPlan& plan_;
  Coset coset_;
  Weight total_weight_;
  Weight deviation_;
  Weight step_;
  std::unique_ptr<Split> split_;  // Null for a sweep.
  std::vector<ListedWord> words_;
  Weight unlisted_ = 0;  // Every lighter word is listed.
  std::optional<Weight> least_weight_;
};

}  // namespace gridsmith::gf2::coset
