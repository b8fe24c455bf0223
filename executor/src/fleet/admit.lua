-- Asks to send one request. Times are microseconds on Redis's clock.
-- KEYS: the pace, the members. ARGV: this member, the spacing (0 for none), the catch-up, 1 if it has a slot already.
-- Returns how long to wait (0 to go), whether it then has a slot, the platform window's number, and the members.
local clock = redis.call('TIME')
local now = clock[1] * 1e6 + clock[2]
local spacing, catch_up, has_slot = tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4] == '1'
local kept = redis.call('HMGET', KEYS[1], 'next', 'paused', 'allowed', 'used', 'ends', 'length', 'window')
local next_slot, paused, allowed = tonumber(kept[1]) or now, tonumber(kept[2]) or 0, tonumber(kept[3])
local used, ends, length = tonumber(kept[4]) or 0, tonumber(kept[5]) or 0, tonumber(kept[6]) or 60e6
local window = tonumber(kept[7]) or 0

redis.call('ZREMRANGEBYSCORE', KEYS[2], 0, now - 10e6)
redis.call('ZADD', KEYS[2], now, ARGV[1])
redis.call('EXPIRE', KEYS[2], 60)

local function answer(wait, slot)
  redis.call('EXPIRE', KEYS[1], 600 + math.ceil(wait / 1e6))
  return {math.ceil(wait), slot, window, redis.call('ZCARD', KEYS[2])}
end

if paused > now then return answer(paused - now, 0) end
if ends <= now then
  -- Its end is a guess until a reply tells it.
  used, ends, window = 0, now + length, window + 1
  redis.call('HSET', KEYS[1], 'used', used, 'ends', ends, 'window', window, 'guessed', 1)
end
-- A reply in flight may bring the end nearer, so this wait is short.
if allowed and used >= allowed then return answer(math.min(ends - now, 250e3), 0) end
if spacing > 0 and not has_slot then
  local slot = math.max(next_slot, now - catch_up)
  redis.call('HSET', KEYS[1], 'next', slot + spacing)
  if slot > now then return answer(slot - now, 1) end
end
redis.call('HSET', KEYS[1], 'used', used + 1)
return answer(0, 0)
