package org.sdlhybrid.app;

import android.graphics.Insets;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.View;
import android.view.WindowInsets;

/** Keeps the game out from under the camera and any visible bar, and its controls out of the gesture areas. */
final class SafeArea implements View.OnApplyWindowInsetsListener {
    /** In pixels from the edges of the game's surface. */
    private static native void setGestureMargins(int left, int top, int right, int bottom);

    /** SDLActivity lets its layout reach under the cut-out. The surface fills what the padding leaves. */
    @Override
    public WindowInsets onApplyWindowInsets(View layout, WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets covered = insets.getInsets(WindowInsets.Type.displayCutout() | WindowInsets.Type.systemBars());
            layout.setPadding(covered.left, covered.top, covered.right, covered.bottom);
        } else if (Build.VERSION.SDK_INT >= 28 && insets.getDisplayCutout() != null) {
            DisplayCutout cutout = insets.getDisplayCutout();
            layout.setPadding(cutout.getSafeInsetLeft(), cutout.getSafeInsetTop(), cutout.getSafeInsetRight(),
                    cutout.getSafeInsetBottom());
        } else {
            layout.setPadding(0, 0, 0, 0);
        }
        if (Build.VERSION.SDK_INT >= 29) {
            Insets gestures = insets.getSystemGestureInsets();
            setGestureMargins(gestures.left - layout.getPaddingLeft(), gestures.top - layout.getPaddingTop(),
                    gestures.right - layout.getPaddingRight(), gestures.bottom - layout.getPaddingBottom());
        }
        return insets;
    }
}
