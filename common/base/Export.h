#pragma once

#include <QtGlobal>

#ifdef DM_BUILDING_COMMON
#define DM_EXPORT Q_DECL_EXPORT
#else
#define DM_EXPORT Q_DECL_IMPORT
#endif
