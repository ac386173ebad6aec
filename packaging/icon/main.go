// Icon draws Steplab's icon: the article's three squares, each as far along
// its lane as a frame-based loop carries it.
//
// Usage:
//
//	go run ./packaging/icon OUT.png|OUT.icns
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

//go:generate go run . ../icon.png

// pngSize is the largest size that a Windows icon holds.
const pngSize = 256

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: icon OUT.png|OUT.icns")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(path string) (err error) {
	var data []byte
	switch filepath.Ext(path) {
	case ".png":
		data, err = encodePNG(pngSize)
	case ".icns":
		data, err = encodeICNS()
	default:
		err = fmt.Errorf("%s: the name must end in .png or .icns", path)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// encodeICNS returns a macOS icon file: one PNG for each size that Finder and
// the Dock ask for, under the tag that Apple gave that size.
func encodeICNS() ([]byte, error) {
	entries := []struct {
		tag  string
		size int
	}{
		{"ic07", 128}, {"ic08", 256}, {"ic09", 512},
		{"ic11", 32}, {"ic12", 64}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024}, // Retina
	}
	var body []byte
	for _, entry := range entries {
		data, err := encodePNG(entry.size)
		if err != nil {
			return nil, err
		}
		body = appendChunk(body, entry.tag, data)
	}
	return appendChunk(nil, "icns", body), nil
}

// appendChunk appends a tag, a length that counts this header too, and data.
func appendChunk(dst []byte, tag string, data []byte) []byte {
	const headerSize = 8
	dst = append(dst, tag...)
	dst = binary.BigEndian.AppendUint32(dst, uint32(headerSize+len(data)))
	return append(dst, data...)
}
