// Does under Wine what a player does on Windows:
//   animations on|off     sets "Animation effects"
//   terminal EXE ARG      runs EXE from a console, and prints what the console then shows
//   double-click EXE      runs EXE with no console
//   dismiss TITLE         prints a message box's text, and closes it
//   drag                  starts to move the game's window, and ends once Windows holds it
//   held                  succeeds while Windows holds it
#include <stdio.h>
#include <string.h>
#include <windows.h>

// run passes on no handles, as neither Explorer nor a prompt does to a program with windows.
static int run(const char *exe, const char *arg) {
	char line[2048];
	snprintf(line, sizeof line, "\"%s\" %s", exe, arg);
	STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
	PROCESS_INFORMATION process;
	if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) return 100;
	WaitForSingleObject(process.hProcess, INFINITE);
	DWORD code;
	GetExitCodeProcess(process.hProcess, &code);
	return code;
}

static int terminal(const char *exe, const char *arg) {
	FreeConsole();
	if (!AllocConsole()) return 101;
	run(exe, arg);
	HANDLE console = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
	char shown[400];
	DWORD length;
	if (!ReadConsoleOutputCharacterA(console, shown, sizeof shown, (COORD){0, 0}, &length)) return 102;
	fwrite(shown, 1, length, stdout);
	return 0;
}

static BOOL CALLBACK print_text(HWND child, LPARAM unused) {
	char text[1024] = "";
	SendMessageA(child, WM_GETTEXT, sizeof text, (LPARAM)text);
	puts(text);
	return TRUE;
}

static int dismiss(const char *title) {
	HWND box = FindWindowA(NULL, title);
	if (!box) return 103;
	EnumChildWindows(box, print_text, 0);
	return !PostMessageA(box, WM_CLOSE, 0, 0);
}

static int held(void) {
	GUITHREADINFO info = {.cbSize = sizeof info};
	return GetGUIThreadInfo(GetWindowThreadProcessId(FindWindowA(NULL, "Number Hunt"), NULL), &info) && info.flags & GUI_INMOVESIZE;
}

static int drag(void) {
	if (!PostMessageA(FindWindowA(NULL, "Number Hunt"), WM_SYSCOMMAND, SC_MOVE, 0)) return 104;
	for (int tries = 0; tries < 1000 && !held(); tries++) Sleep(10);
	return !held();
}

int main(int count, char **words) {
	if (count == 3 && !strcmp(words[1], "animations"))
		return !SystemParametersInfoA(SPI_SETCLIENTAREAANIMATION, 0, (void *)(INT_PTR)!strcmp(words[2], "on"), SPIF_UPDATEINIFILE | SPIF_SENDCHANGE);
	if (count == 4 && !strcmp(words[1], "terminal")) return terminal(words[2], words[3]);
	if (count == 3 && !strcmp(words[1], "double-click")) return FreeConsole(), run(words[2], "");
	if (count == 3 && !strcmp(words[1], "dismiss")) return dismiss(words[2]);
	if (count == 2 && !strcmp(words[1], "drag")) return drag();
	if (count == 2 && !strcmp(words[1], "held")) return !held();
	return 2;
}
