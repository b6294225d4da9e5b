<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-feature android:name="android.hardware.gamepad" android:required="false" />

    <application
        android:icon="@drawable/icon"
        android:label="${applicationLabel}"
        android:theme="@android:style/Theme.NoTitleBar.Fullscreen">

        <!-- SDL_ENV.NAME sets the variable NAME, so each of SDL Hybrid's settings can be given here. -->
        <meta-data android:name="SDL_ENV.SDL_VIDEODRIVER" android:value="hybrid" />
        <meta-data android:name="SDL_ENV.SDL_HYBRID_TOUCH_CONTROLS" android:value="pad, fire=space, esc" />
        <!-- Otherwise SDL2 offers the game the accelerometer as its first joystick. -->
        <meta-data android:name="SDL_ENV.SDL_ACCELEROMETER_AS_JOYSTICK" android:value="0" />

        <!-- A change that is not listed would end the game and start it again. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleInstance">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
