-- oracle/rewards.c holds `won` against the ledger.
function on_use(self, player)
  if self:ask(player, "Throw?", {"Yes", "Again", "No"}) == 3 then return end
  local onlooker = zone:spawn("arena:elder", zone, {name = "Onlooker", look = {}})
  after(300, function() onlooker:remove() end)
  wait(math.random(0, 200))
  local prize = math.random(3)
  if player:exchange({gold = 2}, {gold = prize}) then
    player.saved.won = (player.saved.won or 0) + prize - 2
    zone.saved.throws = (zone.saved.throws or 0) + 1
  end
end
