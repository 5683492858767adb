#include "kit/roster/students.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "io/text.hpp"

namespace gridsmith::kit {
namespace {

using People = std::vector<std::size_t>;

/// The systems drop or change the punctuation in a name, and Canvas its letter case.
std::string letters_of(const std::string& name) {
  std::string letters = lower_case(io::normalised(name));
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return letters;
}

template <typename Fits>
People people_who(const Roster& roster, Fits fits) {
  People people;
  for (std::size_t index = 0; index < roster.people.size(); ++index)
    if (fits(roster.people[index])) people.push_back(index);
  return people;
}

/// A team's number is no person's, and may equal one by chance. So a team is found by its name, in the worksheet's
/// column of groups, which follows the identifier and the name under a translated heading.
People team_of(const Submission& work, const Roster& roster) {
  const std::string letters = letters_of(work.name);
  if (work.system != CourseSystem::moodle || roster.system != CourseSystem::moodle || letters.empty()) return {};
  const auto is_author = [&](const Enrolment& person) {
    return person.id == work.id && letters_of(person.name) == letters;
  };
  if (std::ranges::any_of(roster.people, is_author)) return {};
  const std::optional<std::size_t> groups = roster.column({"group"});
  return people_who(roster, [&](const Enrolment& person) {
    if (roster.column({"identifier"})) return groups && letters_of(person.row.text(*groups)) == letters;
    for (std::size_t column = 2; column < person.row.cells.size(); ++column)
      if (letters_of(person.row.text(column)) == letters) return true;
    return false;
  });
}

People authors_of(const Submission& work, const Roster& roster) {
  const auto has_id = [&](const Enrolment& person) { return person.id == work.id; };
  if (work.system != CourseSystem::none && work.system == roster.system) return people_who(roster, has_id);
  const People named = people_called(roster, work.name);
  return named.empty() && !roster.headings ? people_called(roster, work.id) : named;
}

void assign(Student& student, std::vector<Submission>& submissions, std::size_t index, bool is_team) {
  Submission& work = submissions[index];
  student.late = student.late || work.late;
  if (student.submission) {
    std::ranges::move(work.files, std::back_inserter(submissions[*student.submission].files));
    return work.files.clear();
  }
  student.submission = index;
  if (is_team || work.system == CourseSystem::none) return;
  student.system = work.system;
  student.id = work.id;
  student.file_id = work.file_id;
}

std::vector<Student> match_roster(std::vector<Submission>& submissions, const Roster& roster) {
  std::vector<Student> students;
  for (const Enrolment& person : roster.people)
    students.push_back({.name = person.name, .system = roster.system, .id = person.id, .late = person.late});
  std::vector<People> teams;
  for (const Submission& work : submissions) teams.push_back(team_of(work, roster));
  const bool has_teams = std::ranges::any_of(teams, [](const People& team) { return !team.empty(); });

  Words strangers;
  for (std::size_t index = 0; index < submissions.size(); ++index) {
    const Submission& work = submissions[index];
    const People people = has_teams ? teams[index] : authors_of(work, roster);
    const std::string name = io::quote(work.name) + (work.id.empty() ? "" : " (" + io::printable(work.id) + ")");
    if (people.empty()) strangers.push_back(name);
    if (people.size() > 1 && !has_teams)
      roster.fail(roster.people[people[1]].row, 0,
                  fmt::format("the work of {} could be this person's, or that of line {}; name it by an id", name,
                              roster.people[people[0]].row.line));
    for (const std::size_t person : people) {
      if (students[person].submission && (has_teams || !work.id.empty()) &&
          !submissions[*students[person].submission].id.empty())
        roster.fail(roster.people[person].row, 0, "two people's work fits this name, such as that of " + name);
      assign(students[person], submissions, index, has_teams);
    }
  }
  if (strangers.empty()) return students;
  throw io::InputError(
      {roster.file_name},
      fmt::format("nobody here fits the work of {}{}; add them, or take the work out", strangers.front(),
                  strangers.size() > 1 ? " and " + io::count_of(strangers.size() - 1, "other") : ""));
}

/// Valid UTF-8, short enough for any file system, and with nothing in it that a system or a path gives a meaning.
std::string safe_file_name(const std::string& name, std::string_view more_banned) {
  constexpr std::size_t kLongest = 150;
  std::string safe(first_characters(io::printable(name), kLongest));
  const std::string banned = std::string("/\\:*?\"<>|").append(more_banned);
  std::ranges::replace_if(
      safe, [&](char letter) { return banned.find(letter) != std::string::npos; }, ' ');
  safe.erase(0, safe.find_first_not_of(".~ "));
  return safe.empty() ? "student" : safe;
}

}  // namespace

People people_called(const Roster& roster, const std::string& name) {
  People people = people_who(roster, [&](const Enrolment& person) { return person.name == name; });
  const std::string letters = letters_of(name);
  if (!people.empty() || letters.empty()) return people;
  const auto fits = [&](const std::string& alias) { return letters_of(alias) == letters; };
  return people_who(roster, [&](const Enrolment& person) {
    return fits(person.name) || fits(person.id) || std::ranges::any_of(person.aliases, fits);
  });
}

std::vector<Student> list_students(std::vector<Submission>& submissions, const std::optional<Roster>& roster) {
  std::vector<Student> students = roster ? match_roster(submissions, *roster) : std::vector<Student>();
  for (std::size_t index = 0; !roster && index < submissions.size(); ++index) {
    const Submission& work = submissions[index];
    students.push_back({work.name, work.system, work.id, work.file_id, work.late, index});
  }

  std::map<std::string, std::size_t> namesakes;
  for (const Student& student : students) ++namesakes[student.name];
  for (Student& student : students)
    student.label = student.name + (namesakes[student.name] > 1 && !student.id.empty() ? " (" + student.id + ")" : "");
  return students;
}

std::string feedback_name(const Student& student) {
  if (student.system == CourseSystem::none || student.id.empty()) return safe_file_name(student.label, "") + ".html";
  const std::string id = safe_file_name(student.id, "_");
  if (student.system == CourseSystem::moodle)
    return fmt::format("{}_{}_assignsubmission_file_feedback.html", safe_file_name(student.name, "_"), id);
  // Canvas takes the first two pieces that are all digits for the person and the file.
  const std::string name = safe_file_name(letters_of(student.name), "");
  return fmt::format("{}{}_{}_{}feedback.html", io::parse_number(name) ? "student" : "", name, id,
                     student.file_id.empty() ? "" : student.file_id + "_");
}

}  // namespace gridsmith::kit
