-- The least that could be called the article scene: three boxes with labels, at
-- 60 frames a second.
local lanes = {
  { fps = 60, color = { 0, 0, 0 }, x = 0 },
  { fps = 30, color = { 0, 0, 1 }, x = 0 },
  { fps = 10, color = { 1, 0, 0 }, x = 0 },
}
local deadline

function love.update()
  for _, lane in ipairs(lanes) do
    lane.x = (lane.x + lane.fps / 30) % 276
  end
  -- Xvfb has no vsync to wait for.
  deadline = math.max((deadline or 0) + 1 / 60, love.timer.getTime())
  love.timer.sleep(math.max(deadline - love.timer.getTime(), 0))
end

function love.draw()
  love.graphics.clear(1, 1, 1)
  for i, lane in ipairs(lanes) do
    local left = 320 * i - 300
    love.graphics.setColor(lane.color)
    love.graphics.print(lane.fps .. " fps", left, 100)
    love.graphics.rectangle("line", left, 130, 300, 270)
    love.graphics.rectangle("fill", left + lane.x, 140, 24, 24)
  end
end
