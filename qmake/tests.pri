# A program in build/tests that runs every test class under its own folder.
# Each of its LARGE_FOLDERS is compiled as a unit of its own.

include(program.pri)
DESTDIR = $$BUILD_ROOT/tests
QT += testlib widgets
DEFINES += DM_SOURCE_ROOT=$$shell_quote(\"$$relative_path($$SOURCE_ROOT, $$DESTDIR)\")
for(folder, LARGE_FOLDERS): addSources($$_PRO_FILE_PWD_/$$folder)
addSources($$_PRO_FILE_PWD_, $$SOURCE_ROOT/tests/support)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$PWD/PrecompiledTests.h
# The tests' own code runs once, so optimising it costs more time than it saves.
gcc: QMAKE_CXXFLAGS_RELEASE = -O0
