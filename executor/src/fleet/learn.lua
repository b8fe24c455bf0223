-- Records what a reply told. Times are microseconds on Redis's clock.
-- KEYS: the pace. ARGV: the pause (0 for none), the number of the window that the request was sent in, and the
-- platform's allowed (0 if it did not tell), used and reset.
local clock = redis.call('TIME')
local now = clock[1] * 1e6 + clock[2]
local pause, allowed, used, reset = tonumber(ARGV[1]), tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local kept = redis.call('HMGET', KEYS[1], 'paused', 'used', 'ends', 'length', 'window', 'guessed')

if pause > 0 then redis.call('HSET', KEYS[1], 'paused', math.max(tonumber(kept[1]) or 0, now + pause)) end
if allowed > 0 and kept[5] == ARGV[2] then
  local ends, known_end, window = now + reset, tonumber(kept[3]), tonumber(kept[5])
  if kept[6] == '1' then
    used = math.max(used, tonumber(kept[2]))
  elseif ends < known_end + 2e6 then
    -- The reset is in whole seconds, and replies overtake each other, so within a window both only rise.
    used, ends = math.max(used, tonumber(kept[2])), math.max(ends, known_end)
  else
    window = window + 1
  end
  local length = math.max(tonumber(kept[4]) or 1e6, reset)
  redis.call('HSET', KEYS[1], 'allowed', allowed, 'used', used, 'ends', ends, 'length', length, 'window', window,
    'guessed', 0)
end
if redis.call('TTL', KEYS[1]) < 600 then redis.call('EXPIRE', KEYS[1], 600) end
