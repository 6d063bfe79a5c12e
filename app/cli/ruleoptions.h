#pragma once

#include "cli/commandline.h"
#include "rules/ruleplan.h"

namespace mazewright {

void declareRuleOptions(CommandLine &line);
bool hasRuleOptions(const CommandLine &line);
/// Throws UsageError, or Error for a bad list of questions.
RulePlan readRulePlan(const CommandLine &line);

} // namespace mazewright
