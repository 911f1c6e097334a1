package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/png"
	"log"

	"numberhunt/internal/platform/icon"
)

var sizes = []int{16, 24, 32, 48, 64, 128, 256}

func encode(picture image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		log.Fatal(err)
	}
	return data.Bytes()
}

// windowsIcon is an .ico file: a directory, then a PNG for each size.
func windowsIcon() []byte {
	const headerSize, entrySize = 6, 16
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var pictures []byte
	for _, size := range sizes {
		picture := encode(icon.Draw(size))
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0) // 256 is written as 0; one plane of 32 bits
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}

// macIcon is an .icns file: a chunk of chunks, each a PNG named for its size.
func macIcon() []byte {
	var chunks []byte
	for _, entry := range []struct {
		name string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		// Icons in the Dock leave a margin.
		picture := image.NewRGBA(image.Rect(0, 0, entry.size, entry.size))
		inner := picture.Rect.Inset(entry.size / 12)
		draw.Draw(picture, inner, icon.Draw(inner.Dx()), image.Point{}, draw.Src)
		chunks = append(chunks, chunk(entry.name, encode(picture))...)
	}
	return chunk("icns", chunks)
}

func chunk(name string, body []byte) []byte {
	const headerSize = 8
	return append(binary.BigEndian.AppendUint32([]byte(name), uint32(headerSize+len(body))), body...)
}
