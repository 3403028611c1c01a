TEMPLATE = subdirs
SUBDIRS = common game view editor tools typist
