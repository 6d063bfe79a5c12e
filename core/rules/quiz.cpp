#include "rules/quiz.h"

#include "base/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

namespace mazewright {

namespace {

constexpr std::array<std::string_view, 4> SumIds{"add", "subtract", "multiply", "divide"};

/// Two of the slips or, failing those, of the nearest numbers.
std::vector<std::string> twoSlips(int right, std::vector<int> slips, Random &random)
{
    random.shuffle(slips);
    slips.insert(slips.end(), {right + 1, right + 2});
    std::vector<std::string> wrong;
    for (const int slip : slips) {
        if (slip != right && (slip >= 0 || right < 0) && wrong.size() < 2
            && std::ranges::count(wrong, std::to_string(slip)) == 0)
            wrong.push_back(std::to_string(slip));
    }
    return wrong;
}

QuizItem sumOf(const Sums &sums, Random &random)
{
    const auto from = [&random](int least, int most) {
        return least + int(random.below(std::uint32_t(most - least + 1)));
    };
    const auto item = [&random](int first, const char *sign, int second, int value,
                                std::vector<int> slips) {
        return QuizItem{std::to_string(first) + sign + std::to_string(second),
                        std::to_string(value), twoSlips(value, std::move(slips), random)};
    };
    if (sums.kind == Sums::Kind::Add || sums.kind == Sums::Kind::Subtract) {
        // Miscounting by one or two, a forgotten carry, or the other operation.
        const int whole = from(std::max(2, sums.limit / 3), sums.limit);
        const int part = from(1, whole - 1);
        const int rest = whole - part;
        if (sums.kind == Sums::Kind::Add)
            return item(rest, "+", part, whole,
                        {whole - 1, whole + 1, whole - 2, whole > 20 ? whole - 10 : whole + 2});
        return item(whole, "−", part, rest,
                    {rest - 1, rest + 1, rest + 2, whole > 20 ? rest + 10 : rest - 2});
    }
    // A neighbour in the times table.
    const int one = from(sums.limit > 3 ? 2 : 1, sums.limit);
    const int other = from(2, sums.limit);
    const int product = one * other;
    if (sums.kind == Sums::Kind::Multiply)
        return item(one, "×", other, product,
                    {product - one, product + one, product - other, product + other});
    return item(product, "÷", other, one, {one - 1, one + 1, one + 2});
}

} // namespace

Sums Sums::parse(std::string_view id)
{
    const std::size_t colon = id.find(':');
    const auto *const kind = std::ranges::find(SumIds, id.substr(0, colon));
    if (kind == SumIds.end() || colon == std::string_view::npos)
        throw Error(Text::tr("\"%1\" is not one of %2")
                        .arg(id)
                        .arg("add:N, subtract:N, multiply:N, divide:N"));
    Sums sums{Kind(kind - SumIds.begin()), 0};
    const char *const end = id.data() + id.size();
    if (std::from_chars(id.data() + colon + 1, end, sums.limit).ptr != end || sums.limit < 2
        || sums.limit > Largest)
        throw Error(
            Text::tr("\"%1\" needs a whole number from %2 to %3").arg(id).arg(2).arg(Largest));
    return sums;
}

std::string Sums::id() const
{
    return std::string(SumIds[std::size_t(kind)]) + ':' + std::to_string(limit);
}

std::vector<QuizItem> Sums::madeUp(int count, Random &random) const
{
    std::vector<QuizItem> list;
    std::set<std::string> asked;
    for (int tries = 0; std::ssize(list) < count && tries < 20 * count; ++tries) {
        if (QuizItem item = sumOf(*this, random); asked.insert(item.question).second)
            list.push_back(std::move(item));
    }
    return list;
}

std::vector<QuizItem> withWrongAnswers(std::vector<QuizItem> list, Random &random)
{
    std::set<std::string> answers;
    for (const QuizItem &item : list)
        answers.insert(item.right);
    for (QuizItem &item : list) {
        int number = 0;
        std::from_chars(item.right.data(),
                        item.right.data() + std::min<std::size_t>(8, item.right.size()), number);
        if (item.wrong.empty() && std::to_string(number) == item.right)
            item.wrong = twoSlips(number, {number - 1, number + 1, number - 2, number + 2}, random);
        if (item.wrong.empty())
            std::ranges::remove_copy(answers, std::back_inserter(item.wrong), item.right);
        if (item.wrong.empty())
            throw Error(Text::tr("the question \"%1\" needs a wrong answer").arg(item.question));
        random.shuffle(item.wrong);
        item.wrong.resize(std::min<std::size_t>(2, item.wrong.size()));
    }
    return list;
}

std::optional<std::string> answerToSum(std::string_view question)
{
    const std::size_t from = question.find_first_not_of("0123456789");
    const std::size_t to = question.find_last_not_of("0123456789") + 1;
    constexpr std::size_t mostDigits = 9;
    if (from == 0 || from > mostDigits || to == question.size()
        || question.size() - to > mostDigits)
        return std::nullopt;

    const std::int64_t first = std::stoll(std::string(question.substr(0, from)));
    const std::int64_t second = std::stoll(std::string(question.substr(to)));
    const std::string_view sign = question.substr(from, to - from);
    if (sign == "+")
        return std::to_string(first + second);
    if (sign == "−" || sign == "-")
        return std::to_string(first - second);
    if (sign == "×")
        return std::to_string(first * second);
    if (sign == "÷" && second != 0 && first % second == 0)
        return std::to_string(first / second);
    return std::nullopt;
}

} // namespace mazewright
