#include "rules/rulekind.h"

// Question mazes: every fork asks something, and each way on from it has an answer. Walls are moved
// until the forks are far enough apart for that, and the solution has as many as there are
// questions.

namespace mazewright {

namespace {

// In characters. Longer ones go under the maze.
constexpr int LongestQuestionInCell = 9;
constexpr int LongestAnswerInCell = 7;

int charactersIn(const std::string &utf8)
{
    return int(std::ranges::count_if(
        utf8, [](char byte) { return (std::uint8_t(byte) & 0xc0U) != 0x80; }));
}

bool isFork(const Tree &tree, CellId cell)
{
    return tree.children[cell] > 1;
}

/// Forks with more ways on than answers, or with no cell to spare before them.
int clashesIn(const Tree &tree, int mostAnswers)
{
    int clashes = tree.children[tree.way.back()];
    for (const CellId cell : tree.cells) {
        const CellId before = tree.parent[cell];
        if (isFork(tree, cell))
            clashes += std::max(0, tree.children[cell] - mostAnswers)
                       + 2 * int(tree.depth[cell] > 0 && isFork(tree, before))
                       + int(tree.depth[cell] > 1 && isFork(tree, tree.parent[before]));
    }
    return clashes;
}

int forksOnWay(const Tree &tree)
{
    return int(
        std::ranges::count_if(tree.way, [&tree](CellId cell) { return isFork(tree, cell); }));
}

void spaceForks(Draft &draft, int wanted, int mostAnswers)
{
    draft.rewire([&](const Tree &tree) {
        // A wrong turn that ends at once gives the answer away.
        const auto stubs = std::ranges::count_if(tree.cells, [&tree](CellId cell) {
            return tree.children[cell] == 0 && tree.depthInBranch(cell) == 1;
        });
        return 12 * clashesIn(tree, mostAnswers) + 3 * std::abs(forksOnWay(tree) - wanted)
               + int(stubs);
    });
    if (const Tree tree(draft.maze); clashesIn(tree, mostAnswers) > 0 || forksOnWay(tree) == 0)
        throw NoRoom(Text::tr(
            "the forks of this maze leave no room for their answers; use another size or grid"));
}

/// Puts numbers and letters in the place of what is too long for a cell, and returns their key.
std::vector<std::string> shorten(std::vector<QuizItem> &list, Random &random)
{
    const auto isLong = [](const std::string &answer) {
        return charactersIn(answer) > LongestAnswerInCell;
    };
    const bool lettersAnswers = std::ranges::any_of(list, [&](const QuizItem &item) {
        return isLong(item.right) || std::ranges::any_of(item.wrong, isLong);
    });
    if (!lettersAnswers && std::ranges::all_of(list, [](const QuizItem &item) {
            return charactersIn(item.question) <= LongestQuestionInCell;
        }))
        return {};
    std::vector<std::string> lines;
    for (QuizItem &item : list) {
        const std::string number = '#' + std::to_string(lines.size() + 1);
        std::string line = number + ' ' + std::exchange(item.question, number);
        std::vector<std::string *> answers{&item.right};
        for (std::string &wrong : item.wrong)
            answers.push_back(&wrong);
        random.shuffle(answers);
        for (std::size_t index = 0; lettersAnswers && index < answers.size(); ++index) {
            const std::string letter(1, char('a' + index));
            line += "   " + letter + ") " + std::exchange(*answers[index], letter);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

void ask(Draft &draft, const Tree &tree, CellId fork, const QuizItem &item)
{
    std::vector<CellId> exits;
    draft.maze.forEachJoined(fork, [&](CellId next) {
        if (next != tree.parent[fork])
            exits.push_back(next);
    });
    draft.random.shuffle(exits);
    std::ranges::stable_partition(exits, [&tree](CellId cell) { return tree.isOnWay(cell); });
    Rules &rules = draft.maze.editRules();
    rules.texts[fork] = item.question;
    rules.questions[fork] = exits.front();
    for (std::size_t index = 0; index < exits.size(); ++index)
        rules.texts[exits[index]] = index == 0 ? item.right : item.wrong[index - 1];
}

void addQuestions(Draft &draft)
{
    const int cells = int(Tree(draft.maze).cells.size());
    const RulePlan &plan = draft.plan;
    std::vector<QuizItem> list = plan.sums ? plan.sums->madeUp(1 + cells / 4, draft.random)
                                           : withWrongAnswers(plan.questions, draft.random);
    const int fewestWrong = int(std::ranges::min(list, {}, [](const QuizItem &item) {
                                    return item.wrong.size();
                                }).wrong.size());
    spaceForks(draft, std::clamp(cells / 11, 1, int(list.size())), 1 + fewestWrong);

    // The solution's forks come first, so that no question on it comes twice if that can be helped.
    const Tree tree(draft.maze);
    std::vector<CellId> forks;
    std::ranges::copy_if(tree.cells, std::back_inserter(forks),
                         [&tree](CellId cell) { return isFork(tree, cell); });
    draft.random.shuffle(forks);
    std::ranges::stable_partition(forks, [&tree](CellId cell) { return tree.isOnWay(cell); });
    draft.random.shuffle(list);
    if (forksOnWay(tree) < std::ssize(plan.questions))
        draft.notes.push_back(
            Text::tr("the solution passes %1 of the %2 questions; a larger maze would hold more")
                .arg(forksOnWay(tree))
                .arg(plan.questions.size()));
    list.resize(std::min(list.size(), forks.size()));
    draft.maze.editRules().footnotes = shorten(list, draft.random);
    for (std::size_t index = 0; index < forks.size(); ++index)
        ask(draft, tree, forks[index], list[index % list.size()]);
}

} // namespace

RuleKind questionsRule()
{
    return {.id = "questions",
            .name = Text::tr("Questions"),
            .example = {.sums = Sums()},
            .isAsked = [](const RulePlan &plan) { return plan.asksQuestions(); },
            .standsAlone = true,
            .cellsNeeded = [](const RulePlan &) { return 9; },
            .place = addQuestions};
}

} // namespace mazewright
