package words

// On a board of an Expedition.
const (
	GoalReached Text = "Goal reached!"
	// QuadruplePoints takes the place of DoublePoints for those who hold the perk Grand finale.
	QuadruplePoints Text = "POINTS ×4!"
)

// Hauls cheer a tap that is worth many points, from the smallest to the largest. Each is one short shout.
var Hauls = [...]Text{"haul|NICE!", "haul|BIG!", "haul|HUGE!", "haul|MEGA!"}

// BoardOf is which of an Expedition's boards is in play.
func BoardOf(board, boards int) string { return fill("Board {0} of {1}", Count(board), Count(boards)) }

// GoalIs is the points that a board asks for.
func GoalIs(points int) string { return fill("Goal: {0}", Count(points)) }

// BossBeaten is said once the goal of a boss's board is reached.
func BossBeaten(isLast bool) string { return fill("You beat {0}!", BossName(isLast)) }

// KeepScoring follows GoalReached or BossBeaten, as play goes on.
func KeepScoring(cheer string) string { return fill("{0} Keep scoring!", cheer) }

// AppendPerkHits counts the tiles that a perk has paid for on this board.
func AppendPerkHits(text []byte, tiles int) []byte { return appendAround(text, "Tiles: {0}", tiles) }
