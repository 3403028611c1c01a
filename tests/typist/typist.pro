# A Qt plugin with which a test presses keys in a real program.
TEMPLATE = lib
TARGET = typist
CONFIG += plugin
include(../../qmake/settings.pri)
QT += testlib
DESTDIR = $$BUILD_ROOT/tests/generic
SOURCES = Typist.cpp
