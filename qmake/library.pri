# A static library that only this project's programs link.

TEMPLATE = lib
CONFIG += staticlib
include(settings.pri)
DESTDIR = $$BUILD_ROOT/lib
