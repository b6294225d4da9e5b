package org.sdlhybrid.app;

import android.content.pm.PackageManager;
import android.os.Bundle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.libsdl.app.SDLActivity;

/** Hands the app over to SDL Hybrid, which unpacks the game's data and runs its main. */
public class GameActivity extends SDLActivity {
    /** The game's command line. */
    private static final String[] GAME_ARGUMENTS = {};

    private static final String ASSETS = "assets/";

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        // With no layout, a library has failed to load, and SDLActivity is showing why.
        if (mLayout != null) {
            mLayout.setOnApplyWindowInsetsListener(new SafeArea());
        }
    }

    /** The game's library is not among them: it is loaded afresh for each run. */
    @Override
    protected String[] getLibraries() {
        return new String[] {"SDL2", "SDL-1.2"};
    }

    @Override
    protected String getMainFunction() {
        return "Hybrid_AndroidMain";
    }

    /** In the order that App::from_arguments reads. */
    @Override
    protected String[] getArguments() {
        List<String> words = new ArrayList<>();
        try (ZipFile apk = new ZipFile(getPackageCodePath())) {
            long updated = getPackageManager().getPackageInfo(getPackageName(), 0).lastUpdateTime;
            Collections.addAll(words, getFilesDir().getPath(), "libmain.so", Long.toString(updated));
            words.add(Integer.toString(GAME_ARGUMENTS.length));
            Collections.addAll(words, GAME_ARGUMENTS);
            // The NDK's asset calls cannot list folders within folders.
            for (ZipEntry entry : Collections.list(apk.entries())) {
                if (entry.getName().startsWith(ASSETS) && !entry.isDirectory()) {
                    words.add(entry.getName().substring(ASSETS.length()));
                }
            }
        } catch (IOException | PackageManager.NameNotFoundException error) {
            throw new IllegalStateException("The app cannot read its own package", error);
        }
        return words.toArray(new String[0]);
    }
}
