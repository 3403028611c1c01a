TARGET = dm-bake
include(../../qmake/program.pri)
CONFIG += console
addSources($$PWD)
linkLibraries(dmview, dmrules)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
