package playtest

import (
	"bufio"
	"fmt"
	"os/exec"
	"syscall"
)

// Start runs a helper that dies with the test, even with one that crashes.
func Start(cmd *exec.Cmd) (stop func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("%w (make test installs what the tests need)", err)
	}
	return func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have gone already
		_ = cmd.Wait()
	}, nil
}

// StartAndRead is Start for a server that prints its address once it is ready.
func StartAndRead(cmd *exec.Cmd) (address string, stop func(), err error) {
	output, err := cmd.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	if stop, err = Start(cmd); err != nil {
		return "", nil, err
	}
	line := bufio.NewScanner(output)
	if !line.Scan() {
		stop()
		return "", nil, fmt.Errorf("%s did not start", cmd.Path)
	}
	return line.Text(), stop, nil
}

// StartXvfb starts a private X server with a screen such as "1280x720".
func StartXvfb(screen string, args ...string) (display string, stop func(), err error) {
	args = append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen + "x24"}, args...)
	number, stop, err := StartAndRead(exec.Command("Xvfb", args...))
	return ":" + number, stop, err
}
