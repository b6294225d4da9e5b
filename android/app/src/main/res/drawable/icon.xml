<?xml version="1.0" encoding="utf-8"?>
<!-- A pad and two buttons. To use a picture instead, remove this file and add drawable-nodpi/icon.png. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="48dp"
    android:height="48dp"
    android:viewportWidth="16"
    android:viewportHeight="16">
    <path android:fillColor="#2B1B4A" android:pathData="M0,0h16v16h-16z" />
    <path android:fillColor="#F4E9D8" android:pathData="M4,5h2v2h2v2h-2v2h-2v-2h-2v-2h2z" />
    <path android:fillColor="#FF8A3D" android:pathData="M9,9h2v2h-2z M12,5h2v2h-2z" />
</vector>
