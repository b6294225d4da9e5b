/* libjpeg-turbo's own build would copy this file to this name. */
#include "jversion.h.in"
