#include "common/base/Result.h"

namespace dm {

QString FileError::message() const
{
    if (file.isEmpty())
        return cause;
    return line > 0 ? QString("%1:%2: %3").arg(file, QString::number(line), cause) : QString("%1: %2").arg(file, cause);
}

} // namespace dm
