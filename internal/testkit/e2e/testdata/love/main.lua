-- The scene of `numberhunt bench`, drawn LÖVE's fastest way: a sprite batch, a
-- text batch and a particle system. It prints the same figures as JSON.
--
-- Usage: love FOLDER PARTICLES SECONDS PACE
--   uncapped  draws as fast as it can
--   sleeping  60 frames a second, sleeping out each frame, as LÖVE games usually do
--   polling   60 frames a second, looking for a click every millisecond to draw at once

local graphics, timer = love.graphics, love.timer

local COLUMNS, CELL, PITCH, LEFT, TOP = 10, 60, 66, 313, 33
local BURST, FILL_TIME, WARM_UP, PERIOD = 25, 0.75, 1.2, 1 / 60

local function rgb(red, green, blue)
	return { red / 255, green / 255, blue / 255, 1 }
end

local BACKGROUND, OFF, ON = rgb(16, 20, 32), rgb(48, 60, 96), rgb(240, 80, 60)

local function roundedSquare(side, radius)
	local function pastStraight(coordinate)
		return math.max(math.abs(coordinate + 0.5 - side / 2) - side / 2 + radius, 0)
	end
	local pixels = love.image.newImageData(side, side)
	pixels:mapPixel(function(x, y)
		local outside = math.sqrt(pastStraight(x) ^ 2 + pastStraight(y) ^ 2) - radius
		return 1, 1, 1, math.min(math.max(0.5 - outside, 0), 1)
	end)
	return graphics.newImage(pixels)
end

local function cornerOf(cell)
	return LEFT + PITCH * (cell % COLUMNS), TOP + PITCH * math.floor(cell / COLUMNS)
end

local function newBoard()
	local board = {
		on = {},
		tiles = graphics.newSpriteBatch(roundedSquare(CELL, 10), COLUMNS * COLUMNS),
		numbers = graphics.newText(graphics.newFont(22)),
	}
	board.tiles:setColor(OFF)
	for cell = 0, COLUMNS * COLUMNS - 1 do
		local x, y = cornerOf(cell)
		board.tiles:add(x, y)
		board.numbers:addf(tostring(cell + 1), CELL, "center", x, y + 17)
	end
	return board
end

local function toggle(board, x, y)
	local column, row = math.floor((x - LEFT) / PITCH), math.floor((y - TOP) / PITCH)
	if math.min(column, row) >= 0 and math.max(column, row) < COLUMNS then
		local cell = row * COLUMNS + column
		board.on[cell] = not board.on[cell]
		board.tiles:setColor(board.on[cell] and ON or OFF)
		board.tiles:set(cell + 1, cornerOf(cell))
	end
end

local function takeClicks(board)
	local clicked = false
	love.event.pump()
	for kind, x, y in love.event.poll() do
		if kind == "mousepressed" then
			toggle(board, x, y)
			clicked = true
		elseif kind == "quit" then
			os.exit(0)
		end
	end
	return clicked
end

local function newSparks(count)
	local sparks = graphics.newParticleSystem(roundedSquare(8, 4), 2 * (count + BURST))
	sparks:setColors(1, 0.8, 0.25, 1, 1, 0.8, 0.25, 0)
	sparks:setParticleLifetime(0.55, 0.95)
	sparks:setSpeed(225, 500)
	sparks:setSpread(2 * math.pi)
	sparks:setLinearAcceleration(0, -160)
	sparks:setLinearDamping(4)
	return sparks
end

local function topUp(sparks, count)
	while sparks:getCount() + math.floor(BURST / 2) < count do
		sparks:moveTo(LEFT + 654 * math.random(), 200 + 487 * math.random())
		sparks:emit(BURST)
	end
end

-- Each waits for a frame that is due at a time, and returns when it took the frame to begin.
local paces = {}

function paces.uncapped(due)
	return due
end

function paces.sleeping(due)
	if due > timer.getTime() then
		timer.sleep(due - timer.getTime())
	end
	return due
end

function paces.polling(due, board)
	while timer.getTime() < due do
		if takeClicks(board) then
			return timer.getTime()
		end
		timer.sleep(0.001)
	end
	return due
end

local function report(intervals, cpuSeconds, sparks)
	table.sort(intervals)
	local function rank(share)
		return 1000 * intervals[math.floor(#intervals * share) + 1]
	end
	print(string.format('{"frames":%d,"median_ms":%.3f,"p99_ms":%.3f,"cpu_ms_per_frame":%.3f,"live_particles":%d}',
		#intervals, rank(0.5), rank(0.99), 1000 * cpuSeconds / #intervals, sparks:getCount()))
end

function love.run()
	local count, seconds, waitForFrame = tonumber(arg[2]), tonumber(arg[3]), paces[arg[4]]
	local board, sparks = newBoard(), newSparks(count)
	local opened = timer.getTime()
	local due, stepped, presented = opened, opened, opened
	local intervals, measuredFrom, cpuAtStart = {}, nil, nil

	return function()
		due = math.max(waitForFrame(due, board) + PERIOD, timer.getTime())
		takeClicks(board)
		local now = timer.getTime()
		sparks:update(now - stepped)
		topUp(sparks, count * math.min((now - opened) / FILL_TIME, 1))
		stepped = now

		graphics.clear(BACKGROUND[1], BACKGROUND[2], BACKGROUND[3], 1, false, false)
		graphics.draw(board.tiles)
		graphics.draw(board.numbers)
		graphics.draw(sparks)
		graphics.present()

		now = timer.getTime()
		if measuredFrom then
			intervals[#intervals + 1] = now - presented
			if now - measuredFrom >= seconds then
				report(intervals, os.clock() - cpuAtStart, sparks) -- os.clock counts all threads
				return 0
			end
		elseif now - opened >= WARM_UP then
			measuredFrom, cpuAtStart = now, os.clock()
		end
		presented = now
	end
end
