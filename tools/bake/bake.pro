TARGET = dm-bake
include(../../qmake/program.pri)
CONFIG += console precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
addSeparateSources($$PWD)
linkLibraries(dmview, dmrules)

# No fused multiply-add: it rounds differently, and the art must come out the same on every processor.
gcc: QMAKE_CXXFLAGS_RELEASE = -O2 -fno-math-errno -ffp-contract=off

# The baker carries its own source, from which it tells which sheets are out of date.
recipes.files = $$SOURCES $$HEADERS $$files($$SOURCE_ROOT/game/view/table/*)
recipes.base = $$SOURCE_ROOT
recipes.prefix = /recipes
RESOURCES += recipes
RCC_DIR = $$OBJECTS_DIR

