#pragma once

#include <QCommandLineOption>
#include <functional>

namespace dm {

/// `--dialog`, which the desktop entries give because nobody sees their standard error.
QCommandLineOption dialogOption();

/// Runs work that needs no display, and cancels it if it takes more than a moment. It must then be done again where
/// its progress can be shown. Returns whether it was left to finish.
bool runBriefly(const std::function<void()>& work);

/// Says why the program cannot start, and returns its exit status. Only `--dialog` makes it need a display.
int refuseToStart(const QString& cause, int argc, char** argv);

} // namespace dm
