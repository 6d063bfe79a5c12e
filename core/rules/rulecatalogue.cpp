#include "rules/rulekind.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
RuleKind floorsRule();
RuleKind startsRule();
RuleKind portalsRule();
RuleKind keysRule();
RuleKind checkpointsRule();
RuleKind messageRule();
RuleKind oneWayRule();
RuleKind trailRule();
RuleKind questionsRule();
// NOLINTEND(readability-redundant-declaration)

const std::vector<RuleKind> &ruleKinds()
{
    static const std::vector<RuleKind> table{
        floorsRule(),  startsRule(), portalsRule(), keysRule(),      checkpointsRule(),
        messageRule(), oneWayRule(), trailRule(),   questionsRule(),
    };
    return table;
}

std::vector<const RuleKind *> kindsAskedBy(const RulePlan &plan)
{
    std::vector<const RuleKind *> asked;
    for (const RuleKind &kind : ruleKinds()) {
        if (kind.isAsked(plan))
            asked.push_back(&kind);
    }
    return asked;
}

} // namespace mazewright
