/* What libjpeg-turbo's own build would write: the interface of libjpeg 6b, in plain C. */
#define JPEG_LIB_VERSION 62
#define BITS_IN_JSAMPLE 8
#define MEM_SRCDST_SUPPORTED 1
