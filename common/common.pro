TEMPLATE = lib
TARGET = dmcommon
include(../qmake/settings.pri)
VERSION = $$DM_VERSION
DESTDIR = $$BUILD_ROOT/lib
win32: DLLDESTDIR = $$BUILD_ROOT/bin
CONFIG += shared hide_symbols
DEFINES += DM_BUILDING_COMMON
addSources($$PWD/check, $$PWD/wiring, $$PWD/rails)
addSources($$PWD/io/dat)
addSources($$PWD/io/tiled, $$PWD/io/picture, $$PWD/io/header, $$PWD/io/pack)
addSources($$PWD)
CONFIG += link_pkgconfig
PKGCONFIG += libzip libzstd zlib
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
