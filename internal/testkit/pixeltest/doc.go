// Package pixeltest checks what the real renderer draws, by playing the game on a
// made-up clock and reading its pixels back from OpenGL.
package pixeltest
