# A program in build/bin, which finds the map library beside it in ../lib.

TEMPLATE = app
include(settings.pri)
DESTDIR = $$BUILD_ROOT/bin
QMAKE_RPATHDIR += ../lib
