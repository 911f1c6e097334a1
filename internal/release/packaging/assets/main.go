// Assets writes what every download has beside the game, in the folder that it is given:
// the icon in each system's format, and the licences of all that is built in.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"numberhunt/internal/platform/icon"
	"numberhunt/internal/release/licences"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: assets FOLDER")
	}
	var notices bytes.Buffer
	if err := licences.Print(&notices); err != nil {
		log.Fatal(err)
	}
	files := map[string][]byte{"THIRD-PARTY-LICENSES.txt": notices.Bytes(), "numberhunt.ico": windowsIcon(), "numberhunt.icns": macIcon()}
	for _, size := range sizes {
		files[fmt.Sprintf("%dx%[1]d.png", size)] = encode(icon.Draw(size))
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), data, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
