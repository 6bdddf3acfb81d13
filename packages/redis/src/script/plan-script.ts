import { buildFastPath } from './fast-path.js';
import { buildGeneralPath } from './general-path.js';
import { ADJUSTED, EPILOGUE_LUA, HANDLE_ERROR_LUA, NOT_CHARGED, PRELUDE_LUA } from './prelude.js';
import { ADJUST_FIELDS, indentLua, PLAN_FIELDS, TAKE_FIELDS, type RuleShape } from './template.js';

/** Returns the script for one shape of plan. `test/redis/token-bucket.lua` is a complete example. */
export function buildPlanScript(rules: readonly RuleShape[], keyCount: number): string {
  const ruleCount = rules.length;
  const functions = new Set(rules.flatMap(({ template }) => template.functions ?? []));
  return `${PRELUDE_LUA}

-- The arguments are a series of groups. 'plan' is followed by each rule's settings. 'take', 'peek',
-- 'charge' and 'adjust' are followed by a command count, and by each rule's values, which those commands
-- share. 'charge' is a 'take' that is never refused.
local planOffset, groupOffset, remainingCount, isCharging, allowsOverLimit
${[...functions].join('\n')}

local argumentIndex, operations = 1, nil
while argumentIndex <= #arguments do
  if arguments[argumentIndex] == 'plan' then planOffset, argumentIndex = argumentIndex, argumentIndex + ${ruleCount * PLAN_FIELDS.length + 1} end
  local operation = arguments[argumentIndex]
  groupOffset, remainingCount, allowsOverLimit = argumentIndex + 1, arguments[argumentIndex + 1], operation == 'charge'
  isCharging = allowsOverLimit or operation == 'take'
  argumentIndex = groupOffset + (operation == 'adjust' and ${ruleCount * ADJUST_FIELDS.length} or ${ruleCount * TAKE_FIELDS.length}) + 1
  while remainingCount > 0 do
    if operation ~= 'adjust' then
      ${indentLua(buildFastPath(rules, keyCount), 6)}
    end
    if remainingCount == 0 then break end

    -- The general path. Creating its closures costs time on every run, so they are created lazily.
    if not operations then
      ${indentLua(buildGeneralPath(rules), 6)}
    end

    local replyStart = replyLength + 1
    local isSuccess, result = pcall(operations[operation])
    now, sequence = wallTime, runSequence
    if not isSuccess then
      ${indentLua(HANDLE_ERROR_LUA, 6)}
    elseif not result then
      reply[replyLength + 1], replyLength = operation == 'adjust' and '${ADJUSTED}' or '${NOT_CHARGED}', replyLength + 1
    end
    remainingCount, keyOffset, isWriting = remainingCount - 1, keyOffset + ${keyCount}, false
  end
end
${EPILOGUE_LUA}`;
}
