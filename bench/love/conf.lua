function love.conf(t)
  t.window.title, t.window.width, t.window.height = "Three boxes", 1280, 720
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
end
