TARGET = dmview
include(../../qmake/library.pri)
addSources($$PWD/compose)
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
