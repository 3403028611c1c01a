// Precompiled to shorten the build. Every source file still includes what it uses.

#include "PrecompiledWidgets.h"

#include <QTemporaryDir>
#include <QTest>
