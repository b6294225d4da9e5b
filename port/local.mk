# sdl-hybrid-port compiles our library for each target, so our sources are installed with it, laid out as here.
PORT_TREE = port/libraries port/runtime port/sdl-hybrid-port port/sdl_hybrid_port port/tools
EXTRA_DIST += $(PORT_TREE)

# Named one by one, to leave out what a porter's build puts beside them.
ANDROID_TREE = android/Android.mk android/include android/app/build.gradle android/app/gradle \
    android/app/gradle.properties android/app/jni android/app/settings.gradle android/app/src
EXTRA_DIST += $(ANDROID_TREE)

if DESKTOP
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(bindir)'
	(cd $(srcdir) && find src -name sources.mk | tar --create --exclude=__pycache__ --files-from=- \
	    $(PORT_TREE) $(ANDROID_TREE) include/SDL include/sdl-config.in include/sdl.m4 src/sdl12/exports.map \
	    $(CORE_SOURCES) $(SDL12_SOURCES) $(APP_SOURCES) $(ANDROID_SOURCES)) | \
	    tar --extract --no-same-owner --directory='$(DESTDIR)$(pkgdatadir)'
	chmod -R u+w,go+rX '$(DESTDIR)$(pkgdatadir)'
	ln -sfr '$(DESTDIR)$(pkgdatadir)/port/sdl-hybrid-port' '$(DESTDIR)$(bindir)'

uninstall-local:
	rm -f '$(DESTDIR)$(bindir)/sdl-hybrid-port'
	for part in android include port src; do rm -rf '$(DESTDIR)$(pkgdatadir)'/$$part; done
endif
