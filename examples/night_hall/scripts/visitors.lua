-- Makes up visitors, and says whether the rules bar them.

local visitors = {}

function visitors.any_of(list)
  return list[math.random(#list)]
end

-- The first rule that bars that look, or nil.
function visitors.broken_rule(rules, look)
  for _, rule in ipairs(rules) do
    for _, option in ipairs(rule.options) do
      if look[rule.part] == option then return rule end
    end
  end
end

-- About two in five break a rule.
function visitors.make_look(rules)
  local look = {}
  repeat
    for part, options in pairs(looks()) do look[part] = visitors.any_of(options) end
  until not visitors.broken_rule(rules, look)

  if math.random(5) <= 2 then
    local rule = visitors.any_of(rules)
    look[rule.part] = visitors.any_of(rule.options)
    -- A hat could hide the hair, and plate the dye, which would not be fair.
    if rule.part ~= "hat" then look.hat = "none" end
    if rule.part == "dye" then look.clothes = "robe" end
  end
  return look
end

return visitors
