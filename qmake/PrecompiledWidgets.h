// Precompiled to shorten the build. Every source file still includes what it uses.

#include "PrecompiledCore.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QWidget>
