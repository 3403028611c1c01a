TARGET = dmprover
include(../../qmake/library.pri)
addSources($$PWD/model)
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
