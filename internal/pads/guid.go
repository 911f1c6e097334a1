package pads

import (
	"cmp"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// A GUID says what kind of device a pad is, in SDL's 32 lower-case hex digits. Most are made of
// 16-bit fields, low byte first: bus, checksum, vendor, 0, product, 0, firmware version, driver.
type GUID string

// Where each field starts.
const (
	busAt      = 0
	checksumAt = 4
	vendorAt   = 8
	productAt  = 16
	versionAt  = 24
	driverAt   = 28
	guidLength = 32
)

// A model is a vendor's id and its id for the product.
type model struct{ vendor, product uint16 }

var (
	steamVirtual = model{0x28de, 0x11ff}
	xbox360      = model{0x045e, 0x028e}
	switchPro    = model{0x057e, 0x2009}
)

// UnversionedGUID is SDL's GUID for a device whose firmware version is 0.
func UnversionedGUID(bus, vendor, product uint16) GUID {
	return GUID(fmt.Sprintf("%04x0000%04x0000%04x000000000000", bits.ReverseBytes16(bus), bits.ReverseBytes16(vendor), bits.ReverseBytes16(product)))
}

// parseGUID accepts the forms that SDL has used, and gives the one that GLFW reports.
func parseGUID(text, goos string) (GUID, bool) {
	const zeros = "000000000000"
	text = strings.ToLower(text)
	switch {
	case len(text) != guidLength || strings.Trim(text, "0123456789abcdef") != "":
		return "", false
	case goos == "windows" && text[20:] == "504944564944": // "PIDVID"
		text = "03000000" + text[:4] + "0000" + text[4:8] + zeros
	case goos == "darwin" && text[4:16] == zeros && text[20:] == zeros:
		text = "03000000" + text[:4] + "0000" + text[16:20] + zeros
	case text[2:checksumAt] == "00": // a bus, and then a checksum of the name, which GLFW leaves out
		text = text[:checksumAt] + "0000" + text[vendorAt:]
	}
	return GUID(text), true
}

func (g GUID) field(at int) uint16 {
	if len(g) != guidLength {
		return 0
	}
	swapped, _ := strconv.ParseUint(string(g[at:at+4]), 16, 16)
	return bits.ReverseBytes16(uint16(swapped))
}

// model is unknown for a GUID that was made from a name.
func (g GUID) model() (_ model, known bool) {
	return model{g.field(vendorAt), g.field(productAt)}, g.field(vendorAt) != 0 && g.field(vendorAt+4) == 0 && g.field(productAt+4) == 0
}

func (g GUID) sameModel(other GUID) bool {
	mine, known := g.model()
	theirs, _ := other.model()
	return g == other || known && mine == theirs
}

// differsOnlyInVersion is false across drivers, which number a pad's buttons differently.
func (g GUID) differsOnlyInVersion(other GUID) bool {
	return g != other && g.sameModel(other) && g.field(busAt) == other.field(busAt) && g.field(driverAt) == other.field(driverAt)
}

// nearestVersion orders mappings by how close their firmware is to this GUID's.
func (g GUID) nearestVersion(a, b Mapping) int {
	distance := func(m Mapping) uint16 {
		mine, theirs := g.field(versionAt), m.guid.field(versionAt)
		return max(mine, theirs) - min(mine, theirs)
	}
	return cmp.Compare(distance(a), distance(b))
}

// mayBeVirtual reports the kinds of pad that Steam, DS4Windows and their like pose as.
func (g GUID) mayBeVirtual() bool {
	const xinput = "78696e707574"
	posing, _ := g.model()
	return posing == steamVirtual || posing == xbox360 || strings.HasPrefix(string(g), xinput)
}
