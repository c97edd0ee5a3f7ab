-- A night as the hall's porter. The zone is an instance, so each party has a hall of its own.

local evenings = require("scripts/evenings.lua")
local visitors = require("scripts/visitors.lua")

local VISITORS = 6
local WAGE, FINE, TIP, EXPERIENCE = 2, 1, 3, 4

local steward
local night -- nil between shifts

local function choose(player, question, list)
  local names = {}
  for i, row in ipairs(list) do names[i] = row.name end
  return list[steward:ask(player, question, names)]
end

-- Returns false if the porter walks out first.
local function wait_until(is_done)
  while night.porter.present and not is_done() do wait(200) end
  return night.porter.present
end

local function post_rule(rule)
  table.insert(night.rules, rule)
  zone:find("sign"):say(rule.wording)
end

local function read_sign(sign, player)
  if not night then return player:tell("The slate has been wiped. The steward decides what goes on it.") end
  for _, rule in ipairs(night.rules) do player:tell(rule.wording) end
end

local function hear_visitor(visitor, player)
  if visitor.verdict then return end
  local answer = visitor:ask(player, visitor.greeting, {"Come in", "Not tonight"})
  visitor.verdict = visitor.verdict or answer -- One of the party may have answered first.
end

local function judge(visitor, is_admitted)
  local broken = visitors.broken_rule(night.rules, visitor.look)
  if is_admitted == (broken == nil) then
    night.right = night.right + 1
  else
    steward:say(broken and "Did you read the sign?" or "There was nothing wrong with that one!")
  end
end

local function tidy(mess)
  mess:remove()
  night.mess = night.mess - 1
  night.tidied = night.tidied + 1
end

local function dine(visitor)
  local seat = zone:find("seat") -- The table is three tiles wide and two deep, in front of it.
  visitor:walk(seat)
  wait(1000)
  for i, kind in ipairs(night.food.mess) do
    zone:place(kind, {x = seat.x + i - 2, y = seat.y + 2}, {on_use = tidy})
    night.mess = night.mess + 1
  end
  steward:say("Clear the table!") -- Any longer, and its bubble would hide the mess.
end

local function receive(name)
  local visitor = zone:spawn("villager", zone:find("door"), {
    name = name,
    look = visitors.make_look(night.rules),
    greeting = visitors.any_of(evenings.greetings),
    on_talk = hear_visitor,
  })
  visitor:walk(zone:find("mat"))
  if wait_until(function() return visitor.verdict end) then
    judge(visitor, visitor.verdict == 1)
    if visitor.verdict == 1 then dine(visitor) else visitor:say("Well, really.") end
  end
  visitor:walk(zone:find("door"))
  visitor:remove()
  return wait_until(function() return night.mess == 0 end)
end

-- With no wait in here, the pay and the record of it are saved together.
local function pay(porter)
  local wrong = VISITORS - night.right
  local tips = (night.district.topic == night.topic.name and TIP or 0)
    + (night.district.food == night.food.name and TIP or 0)
  local gold = math.max(0, night.right * WAGE - wrong * FINE) + night.tidied // 3 + tips
  if gold > 0 then porter:give({gold = gold}) end
  if night.right > 0 then porter:add_experience(night.right * EXPERIENCE) end
  porter.saved.nights = (porter.saved.nights or 0) + 1

  steward:tell(porter, text("You judged {right} of {all} rightly. With {tips} in tips, that makes {gold} gold.",
    {right = night.right, all = VISITORS, tips = tips, gold = gold}))
  if tips < 2 * TIP then steward:tell(porter, night.district.gossip) end
  if wrong == 0 and not porter.saved.has_rosette then
    porter.saved.has_rosette = porter:give({rosette = 1})
    steward:tell(porter, "Not one mistake! The committee has a rosette for that.")
  end
end

local function work()
  for count = 1, VISITORS do
    if count == VISITORS // 2 + 1 then post_rule(night.topic.rules[2]) end
    if not receive(night.district.names[count]) then break end
  end
  if night.porter.present then pay(night.porter) end
  night = nil
end

local function hire(_, player)
  if night then return steward:tell(player, "Mind the door. The rules are on the slate.") end
  local nights = player.saved.nights
  local greeting = nights and text("Back again? That will be night number {next}.", {next = nights + 1})
    or "You will be the porter. Let in whoever the slate allows, and keep the table clear."
  if steward:ask(player, greeting, {"I'll take the shift", "Not now"}) ~= 1 then return end

  local topic = choose(player, "What is tonight's topic?", evenings.topics)
  local district = choose(player, "Which district shall we invite?", evenings.districts)
  local food = choose(player, "And what do we feed them?", evenings.foods)
  if night then return end -- One of the party was quicker.
  night = {porter = player, topic = topic, district = district, food = food, rules = {}, right = 0, mess = 0, tidied = 0}
  post_rule(topic.rules[1])
  after(1000, work) -- As a task of its own, so that it can close up if the porter leaves.
end

function on_start()
  zone:find("sign").on_use = read_sign
  steward = zone:spawn("villager", zone:find("lectern"), {
    name = "Steward Ottoline",
    look = {skin = "brown", clothes = "robe", dye = "violet", hair = "bun", hair_colour = "silver", hat = "circlet"},
    on_talk = hire,
  })
end
