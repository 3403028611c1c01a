# The readers with libFuzzer, ASan and UBSan. It needs Clang, and tools/fuzz.sh builds it in a folder of its own.

TEMPLATE = app
TARGET = fuzzer
BUILD_ROOT = $$OUT_PWD
include(../../qmake/settings.pri)
DESTDIR = $$OUT_PWD
DEFINES += DM_BUILDING_COMMON QT_FORCE_ASSERTS
CONFIG += link_pkgconfig
PKGCONFIG += libzip libzstd zlib

addSources($$SOURCE_ROOT/common/check, $$SOURCE_ROOT/common/wiring, $$SOURCE_ROOT/common/rails)
addSources($$SOURCE_ROOT/common/io/dat)
addSources($$SOURCE_ROOT/common/io/tiled, $$SOURCE_ROOT/common/io/picture, $$SOURCE_ROOT/common/io/header)
addSources($$SOURCE_ROOT/common)
addSources($$SOURCE_ROOT/game/rules)
addSources($$SOURCE_ROOT/game/save)
addSources($$PWD)

SANITIZERS = -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
QMAKE_CXXFLAGS_RELEASE = -O1 -gline-tables-only $$SANITIZERS
QMAKE_CXXFLAGS_WARN_ON = -w
QMAKE_LFLAGS += $$SANITIZERS
