TARGET = dmprover
include(../../qmake/library.pri)
addSources($$PWD/model, $$PWD/sets)
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
