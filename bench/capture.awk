# Writes a synthetic 240 fps capture of `frames` rows, laid out as PresentMon 2.x does.
BEGIN {
	srand(1)
	print "Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode," \
		"FrameType,TimeInQPC,MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI," \
		"MsRenderPresentLatency,MsUntilDisplayed,MsPCLatency,CPUStartQPC,MsBetweenAppStart,MsCPUBusy,MsCPUWait," \
		"MsGPULatency,MsGPUTime,MsGPUBusy,MsGPUWait,MsVideoBusy,MsAnimationError,AnimationTime,MsFlipDelay," \
		"MsAllInputToPhotonLatency,MsClickToPhotonLatency,MsInstrumentedLatency"
	for (i = 0; i < frames; i++) {
		ms = rand() < 0.0002 ? 200 * rand() : 3.67 + rand()
		now += ms
		printf "game.exe,4120,0x1C0FFEE0000,DXGI,0,0,0,Hardware: Independent Flip,Application,%.0f,NA,%.14f,%.14f," \
			"0.52690000000000,0.78810000000000,6.4296,NA,%.0f,%.4f,3.5535,0.5269,1.1731,3.1685,1.5667,1.6018," \
			"0.0000,0.0100,%.4f,NA,NA,NA,NA\n", 2e12 + now * 1e4, ms, 4.1667, 2e12 + now * 1e4, ms, now
	}
}
