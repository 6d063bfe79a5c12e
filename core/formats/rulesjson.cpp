#include "formats/rulesjson.h"

#include "formats/mazejson.h"
#include "qtbase/qtext.h"
#include "rules/rulekind.h"

#include <QJsonArray>

namespace mazewright {

namespace {

template <class Items, class Convert>
void addList(QJsonObject &json, const QString &key, const Items &items, Convert convert)
{
    QJsonArray list;
    for (const auto &item : items)
        list.append(convert(item));
    if (!list.isEmpty())
        json[key] = list;
}

void addTexts(QJsonObject &json, const QString &key, const std::vector<std::string> &texts)
{
    addList(json, key, texts, [](const std::string &text) { return toQString(text); });
}

std::string limitedText(const JsonField &field)
{
    const QString text = field.toString();
    if (text.isEmpty() || text.size() > 5 * QuizItem::LongestText)
        field.fail(mazewright::Text::tr("expected a text of 1 to 1,000 characters"));
    return text.toStdString();
}

std::vector<std::string> limitedTexts(const JsonField &field)
{
    const std::vector<JsonField> items = field.items();
    if (std::ssize(items) > 2 * RulePlan::LongestMessage)
        field.fail(Text::tr("this list is limited to 1,000 items"));
    std::vector<std::string> texts;
    std::ranges::transform(items, std::back_inserter(texts), limitedText);
    return texts;
}

template <class Value>
std::optional<Value> parsedAt(const JsonField &field)
{
    if (!field.isPresent())
        return std::nullopt;
    const std::string id = field.toString().toStdString();
    try {
        return Value::parse(id);
    } catch (const Error &error) {
        field.fail(error.text());
    }
}

Passage passageFromJson(const Grid &grid, const JsonField &json)
{
    const Passage passage{cellFromJson(grid, json["from"]), cellFromJson(grid, json["to"])};
    if (!grid.sideTowards(passage.from, passage.to))
        json.fail(Text::tr("these cells are no neighbours"));
    return passage;
}

} // namespace

QJsonObject toJson(const Rules &rules, const Grid &grid)
{
    const auto cell = [&grid](CellId id) { return toJson(grid, id); };
    const auto pair = [&cell](CellId from, CellId to, QJsonObject more = {}) {
        more["from"] = cell(from);
        more["to"] = cell(to);
        return more;
    };
    QJsonObject json;
    addList(json, "keys", rules.keys, [&](const auto &key) {
        return QJsonObject{{"cell", cell(key.first)}, {"number", key.second}};
    });
    addList(json, "doors", rules.doors, [&](const auto &door) {
        return pair(door.first.from, door.first.to, {{"number", door.second}});
    });
    addList(json, "checkpoints", rules.checkpoints, cell);
    addList(json, "arrows", rules.arrows,
            [&](Passage arrow) { return pair(arrow.from, arrow.to); });
    addList(json, "links", rules.links, [&](const Link &link) {
        return pair(link.one, link.other, {{"stair", link.isStair}});
    });
    addList(json, "falseStarts", rules.falseStarts, cell);
    addList(json, "texts", rules.texts, [&](const auto &text) {
        return QJsonObject{{"cell", cell(text.first)}, {"text", toQString(text.second)}};
    });
    addList(json, "questions", rules.questions,
            [&](const auto &question) { return pair(question.first, question.second); });
    addTexts(json, "message", rules.message);
    addTexts(json, "footnotes", rules.footnotes);
    if (rules.trail)
        json["trail"] = toQString(rules.trail->id());
    json["edited"] = rules.isEdited;
    return json;
}

Rules rulesFromJson(const JsonField &json, const Grid &grid)
{
    const auto cell = [&grid](const JsonField &field) { return cellFromJson(grid, field); };
    const auto number = [](const JsonField &item) {
        return int(item["number"].toInteger(1, Rules::MostKeys));
    };
    Rules rules{.message = limitedTexts(json["message"]),
                .trail = parsedAt<ValueTrail>(json["trail"]),
                .footnotes = limitedTexts(json["footnotes"]),
                .isEdited = json["edited"].isOn()};
    for (const JsonField &item : json["keys"].items())
        rules.keys[cell(item["cell"])] = number(item);
    for (const JsonField &item : json["doors"].items())
        rules.doors[passageFromJson(grid, item).eitherWay()] = number(item);
    for (const JsonField &item : json["checkpoints"].items())
        rules.checkpoints.push_back(cell(item));
    for (const JsonField &item : json["arrows"].items())
        rules.arrows.insert(passageFromJson(grid, item));
    for (const JsonField &item : json["links"].items())
        rules.links.push_back({cell(item["from"]), cell(item["to"]), item["stair"].isOn()});
    for (const JsonField &item : json["falseStarts"].items())
        rules.falseStarts.insert(cell(item));
    for (const JsonField &item : json["texts"].items())
        rules.texts[cell(item["cell"])] = limitedText(item["text"]);
    for (const JsonField &item : json["questions"].items())
        rules.questions[cell(item["from"])] = cell(item["to"]);
    if (const Text reason = whyNotRules(rules, grid); !reason.isEmpty())
        json.fail(reason);
    return rules;
}

QJsonObject toJson(const RulePlan &plan)
{
    QJsonObject json;
    for (const RuleKind &kind : ruleKinds()) {
        if (kind.count && plan.*kind.count > 0)
            json[toQString(kind.id)] = plan.*kind.count;
    }
    addTexts(json, "message", plan.message);
    addList(json, "questions", plan.questions, [](const QuizItem &item) {
        QJsonObject row{{"question", toQString(item.question)}, {"right", toQString(item.right)}};
        addTexts(row, "wrong", item.wrong);
        return row;
    });
    if (plan.trail)
        json["trail"] = toQString(plan.trail->id());
    if (plan.hasNoWalls)
        json["noWalls"] = true;
    if (plan.sums)
        json["sums"] = toQString(plan.sums->id());
    return json;
}

RulePlan rulePlanFromJson(const JsonField &json)
{
    if (!json.isPresent())
        return {};
    RulePlan plan{.message = limitedTexts(json["message"]),
                  .trail = parsedAt<ValueTrail>(json["trail"]),
                  .hasNoWalls = json["noWalls"].isOn(),
                  .sums = parsedAt<Sums>(json["sums"])};
    for (const RuleKind &kind : ruleKinds()) {
        if (const JsonField count = json[toQString(kind.id)]; kind.count && count.isPresent())
            plan.*kind.count = int(count.toInteger(0, kind.most));
    }
    for (const JsonField &item : json["questions"].items())
        plan.questions.push_back({limitedText(item["question"]), limitedText(item["right"]),
                                  limitedTexts(item["wrong"])});
    return plan;
}

} // namespace mazewright
