version: "2"

run:
  build-tags: [capture, dist]

linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, forbidigo, gocritic, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    errcheck:
      exclude-functions: [(*os.File).Close, (*github.com/gofrs/flock.Flock).Close, (*github.com/godbus/dbus/v5.Conn).Close, os.RemoveAll]
    forbidigo:
      forbid:
        - pattern: ^(float32|float64)$
          msg: the rules use integers, so that every machine agrees
        - pattern: ^input\.Action$|^game\.Command$|\.Match\.(Act|Run|Deal|Pause|Resume|Skip)$|\.Feedback\b|\.Effects\.(React|Follow|Clear|Fire|Emit)$
          msg: the hud only lays out, hit-tests and draws
    # The arrows of docs/architecture.md.
    depguard:
      rules:
        rules:
          files: ["**/game/**", "!$test"]
          list-mode: strict
          allow: [bytes, cmp, crypto/sha256, encoding/binary, encoding/hex, encoding/json, errors, fmt, hash, io$, iter, math,
            slices, strconv, strings, time, unicode, numberhunt/game]
        leaves:
          files: ["**/input/*.go", "**/audio/*.go", "**/shaders/*.go", "**/internal/platform/system/*.go"]
          deny: [{pkg: numberhunt, desc: this package imports nothing local}]
        draw:
          files: ["**/render/draw/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/image/, numberhunt/internal/text/typeset]
        typeset:
          files: ["**/internal/text/typeset/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/go-text/typesetting/, golang.org/x/image/, golang.org/x/text/unicode, numberhunt/internal/text/letters]
        letters:
          files: ["**/internal/text/letters/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/go-text/typesetting/segmenter, golang.org/x/text/unicode]
        speaker:
          files: ["**/audio/speaker/*.go"]
          list-mode: strict
          allow: [$gostd, C, github.com/gen2brain/malgo, numberhunt/audio$]
        render:
          files: ["**/render/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/go-gl/gl/, numberhunt/render/draw, numberhunt/shaders]
        juice:
          files: ["**/render/juice/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        effects:
          files: ["**/internal/effects/*.go"]
          list-mode: strict
          allow: [$gostd, numberhunt/audio$, numberhunt/game$, numberhunt/internal/play, numberhunt/render/draw, numberhunt/render/juice]
        feedback:
          files: ["**/internal/screens/feedback/*.go"]
          list-mode: strict
          allow: [$gostd, numberhunt/audio$, numberhunt/game$, numberhunt/internal/effects, numberhunt/render/draw, numberhunt/render/juice]
        ui:
          files: ["**/internal/ui/*.go"]
          list-mode: strict
          allow: [$gostd, numberhunt/game$, numberhunt/input, numberhunt/internal/seating, numberhunt/internal/text/typeset, numberhunt/internal/ui/figures, numberhunt/internal/text/words, numberhunt/render/draw]
        figures:
          files: ["**/internal/ui/figures/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/render/draw]
        miniature:
          files: ["**/internal/ui/miniature/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/game$, numberhunt/input, numberhunt/internal/ui, numberhunt/internal/text/words, numberhunt/render/draw]
        tournament:
          files: ["**/internal/tournament/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/game$, numberhunt/internal/seating]
        expedition:
          files: ["**/internal/expedition/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/game$]
        challenge:
          files: ["**/internal/challenge/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/game$, numberhunt/internal/play]
        seating:
          files: ["**/internal/seating/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/text, numberhunt/game, numberhunt/input, numberhunt/internal/text/letters, numberhunt/internal/text/words]
        standings:
          files: ["**/internal/screens/standings/*.go", "!$test"]
          deny: [{pkg: numberhunt/internal/save, desc: the app keeps a party's games}]
        trail:
          files: ["**/internal/screens/trail/*.go", "!$test"]
          deny:
            - {pkg: numberhunt/internal/save/archive, desc: the app keeps an Expedition's boards}
            - {pkg: numberhunt/internal/screens/menus, desc: the menus open the trail's pages}
        words:
          files: ["**/internal/text/words/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/text, numberhunt/internal/text/words/po, numberhunt/game$, numberhunt/internal/text/letters]
        po:
          files: ["**/internal/text/words/po/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        extract:
          files: ["**/internal/text/words/extract/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/tools/go/packages, numberhunt/internal/text/words]
        play:
          files: ["**/internal/play/**", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/game, numberhunt/input, numberhunt/internal/seating]
        screens:
          files: ["**/internal/screens/**", "**/internal/ui/**", "!$test"]
          deny:
            - {pkg: numberhunt/internal/app, desc: a screen is given what it needs and returns where to go}
            - {pkg: numberhunt/internal/eventlog, desc: the app writes the log}
        hud:
          files: ["**/internal/screens/hud/*.go", "!$test"]
          deny:
            - {pkg: numberhunt/internal/save, desc: the hud only shows a match}
            - {pkg: numberhunt/internal/screens/, desc: the hud only shows a match}
            - {pkg: numberhunt/audio, desc: the effects make the sounds}
        lab-parts:
          files: ["**/internal/screens/lab/*/*.go", "!$test"]
          deny:
            - {pkg: numberhunt/internal/screens/lab$, desc: the Lab's screen holds its parts}
            - {pkg: numberhunt/internal/screens/menus, desc: the Lab knows no menu}
        snippet:
          files: ["**/internal/screens/lab/snippet/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/audio$, numberhunt/internal/effects, numberhunt/internal/text/words, numberhunt/render/draw, numberhunt/render/juice]
        save:
          files: ["**/internal/save/**", "**/internal/platform/**", "!$test"]
          deny:
            - {pkg: numberhunt/internal/app, desc: files and the system know nothing of the screens}
            - {pkg: numberhunt/internal/screens, desc: files and the system know nothing of the screens}
            - {pkg: numberhunt/internal/ui, desc: files and the system know nothing of the screens}
        window:
          files: ["**/internal/platform/window/*.go"]
          list-mode: strict
          allow: [$gostd, C, github.com/go-gl/glfw/, golang.org/x/sys/, numberhunt/input, numberhunt/internal/pads,
            numberhunt/internal/platform/icon, numberhunt/internal/platform/system, numberhunt/render/draw]
        pads:
          files: ["**/internal/pads/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, numberhunt/input, numberhunt/internal/text/words]
        no-cgo:
          files: ["**/internal/**", "!**/internal/platform/{window,loop,surface}/**", "!**/internal/testkit/pixeltest/**"]
          deny:
            - {pkg: numberhunt/render$, desc: the game must run without a display}
            - {pkg: numberhunt/internal/platform/window, desc: the game must run without a display}
            - {pkg: numberhunt/audio/speaker, desc: the game must run without a sound device}
            - {pkg: github.com/go-gl, desc: the game must run without a display}
  exclusions:
    rules:
      - linters: [forbidigo]
        text: the rules use integers
        path-except: ^game/
      - linters: [forbidigo]
        text: the hud only lays out
        path-except: ^internal/screens/hud/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofmt]

issues:
  max-same-issues: 0
  max-issues-per-linter: 0
