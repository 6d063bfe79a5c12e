#include "formats/cells.h"

namespace mazewright {
namespace {

QStringView unquoted(QStringView cell)
{
    cell = cell.trimmed();
    const bool isQuoted = cell.size() >= 2 && cell.front() == cell.back()
                          && (cell.front() == u'"' || cell.front() == u'\'');
    return isQuoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

} // namespace

std::vector<QStringView> splitCells(QStringView line, QChar separator, std::size_t most)
{
    std::vector<QStringView> cells;
    for (qsizetype from = 0; from < line.size() && cells.size() < most;) {
        if (separator.isNull()) {
            const qsizetype length = line[from].isHighSurrogate() ? 2 : 1;
            cells.push_back(line.mid(from, length));
            from += length;
            continue;
        }
        const auto separates = [separator](QChar c) {
            return c == separator || (separator == u' ' && c == u'\t');
        };
        const qsizetype end =
            std::find_if(line.begin() + from, line.end(), separates) - line.begin();
        if (end > from || separator != u' ')
            cells.push_back(unquoted(line.sliced(from, end - from)));
        from = end + 1;
    }
    return cells;
}

std::vector<int> numbersInLine(QStringView line, std::size_t most)
{
    std::vector<int> numbers;
    bool isInNumber = false;
    bool isInFraction = false;
    for (const QChar character : line) {
        // Spreadsheets may write 1 as 1.0.
        isInFraction = isInNumber && character == (isInFraction ? u'0' : u'.');
        if (isInFraction)
            continue;
        if (character < u'0' || character > u'9') {
            if (!QStringView(u" \t,;\"'()").contains(character))
                return {};
            isInNumber = false;
            continue;
        }
        if (!std::exchange(isInNumber, true))
            numbers.push_back(0);
        if (numbers.size() > most || numbers.back() >= 100'000'000)
            return {};
        numbers.back() = 10 * numbers.back() + character.digitValue();
    }
    return numbers;
}

} // namespace mazewright
