name: Android

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  example:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    defaults:
      run:
        working-directory: android/app
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: '8.9'

      - name: Get the NDK and the libraries
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'ndk;28.2.13676358'
          sudo apt-get update
          sudo apt-get install -y fonts-cabin libstb-dev
          git clone --depth 1 -b release-2.32.10 https://github.com/libsdl-org/SDL external/SDL
          git clone --depth 1 https://github.com/ferzkopp/SDL2_gfx external/SDL2_gfx
          git clone --depth 1 -b 1.2.0 https://github.com/google/highway external/highway
          git clone --depth 1 -b v1.6.43 https://github.com/pnggroup/libpng external/libpng

      - name: Build the APK, with a log that shows the game start
        run: |
          sed -i '/SDL_ENV.SDL_VIDEODRIVER/a <meta-data android:name="SDL_ENV.SDL_HYBRID_LOG" android:value="info" />' \
            src/main/AndroidManifest.xml
          gradle assembleDebug

      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm

      # Each line of the script runs in a shell of its own.
      - name: Start it on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          working-directory: android/app
          script: |
            adb install build/outputs/apk/debug/game-debug.apk
            adb shell am start -W -n org.sdlhybrid.duskpatrol/org.sdlhybrid.app.GameActivity
            sleep 20
            adb logcat -d >build/logcat.txt
            adb exec-out screencap -p >build/screen.png
            grep 'sdl-hybrid.*mode: 320x240' build/logcat.txt
            adb shell pidof org.sdlhybrid.duskpatrol

      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            android/app/build/outputs/apk/debug/game-debug.apk
            android/app/build/logcat.txt
            android/app/build/screen.png
