/* Written by tools/schemas/generate.py from the Kubernetes API types. Do not edit. */
#include "kube/builtin.h"

#define SCALAR(name, t) {SCHEMA_##t, .builtin = true, .go_name = (name)}
#define LIST(name, m, e, k, n) {SCHEMA_LIST, MERGE_##m, true, false, 0, name, n, {k}, {{e}}}
#define MAP(name, m, e, go) {SCHEMA_MAP, MERGE_##m, true, false, go, name, 0, {0}, {{e}}}
#define STRUCT(name, m, go, open, f, n, fill) \
    {SCHEMA_STRUCT, MERGE_##m, true, open, go, name, n, {f}, {.filled = (fill)}}
#define ROW(name, len, c, schema, flags, first, last, fallback) \
    {{name}, {schema}, {fallback}, len, c, (flags) | SCHEMA_FIELD_BUILTIN, first, last}
#define F(name, len, c, schema, flags) ROW(name, len, c, schema, flags, KUBE_OLDEST, KUBE_NEWEST, 0)

const char builtin_names[] =
    "\0v1.ObjectMeta\0uid\0name\0labels\0selfLink\0namespace\0finalizers\0generation\0annotations\0generateName\0"
    "managedFields\0ownerReferences\0resourceVersion\0creationTimestamp\0deletionTimestamp\0"
    "deletionGracePeriodSeconds\0v1.Job\0kind\0spec\0status\0metadata\0apiVersion\0v1.Pod\0v1.Node\0v1.Role\0rules\0"
    "v1.Event\0type\0count\0action\0reason\0series\0source\0message\0related\0eventTime\0lastTimestamp\0"
    "firstTimestamp\0involvedObject\0reportingInstance\0reportingComponent\0note\0regarding\0deprecatedCount\0"
    "deprecatedSource\0reportingController\0deprecatedLastTimestamp\0deprecatedFirstTimestamp\0v1.Lease\0v1.Scale\0"
    "v1.Secret\0data\0immutable\0stringData\0v1.Binding\0target\0v1.CSINode\0v1.CronJob\0v1.Ingress\0v1.Service\0"
    "v1alpha1.Eviction\0v1.Eviction\0deleteOptions\0v1beta1.PodGroup\0v1alpha3.PodGroup\0v1alpha2.PodGroup\0"
    "v1beta1.Workload\0v1alpha3.Workload\0v1alpha2.Workload\0v1alpha1.Workload\0v1.CSIDriver\0v1.ConfigMap\0"
    "binaryData\0v1.DaemonSet\0v1.Endpoints\0subsets\0v1.IPAddress\0v1beta1.IPAddress\0v1alpha1.IPAddress\0"
    "v1.Namespace\0v1.APIService\0v1.Deployment\0v1.FlowSchema\0v1beta3.FlowSchema\0v1.LimitRange\0v1.ReplicaSet\0"
    "v1.ClusterRole\0aggregationRule\0v1.DeviceClass\0v1beta2.DeviceClass\0v1beta1.DeviceClass\0"
    "v1alpha3.DeviceClass\0v1.PodTemplate\0template\0v1.RoleBinding\0roleRef\0subjects\0v1.ServiceCIDR\0"
    "v1beta1.ServiceCIDR\0v1alpha1.ServiceCIDR\0v1.StatefulSet\0v1.TokenReview\0v1.IngressClass\0v1.RuntimeClass\0"
    "handler\0overhead\0scheduling\0v1.StorageClass\0parameters\0provisioner\0mountOptions\0reclaimPolicy\0"
    "allowedTopologies\0volumeBindingMode\0allowVolumeExpansion\0v1.TokenRequest\0v1.EndpointSlice\0ports\0"
    "endpoints\0addressType\0v1.NetworkPolicy\0v1.PriorityClass\0value\0description\0globalDefault\0"
    "preemptionPolicy\0v1.ResourceClaim\0v1beta2.ResourceClaim\0v1beta1.ResourceClaim\0v1alpha3.ResourceClaim\0"
    "v1alpha2.ResourceClaim\0v1alpha2.ResourceClass\0driverName\0parametersRef\0suitableNodes\0structuredParameters\0"
    "v1.ResourceQuota\0v1.ResourceSlice\0v1beta2.ResourceSlice\0v1beta1.ResourceSlice\0v1alpha3.ResourceSlice\0"
    "v1alpha2.ResourceSlice\0nodeName\0namedResources\0v1beta1.LeaseCandidate\0v1alpha2.LeaseCandidate\0"
    "v1alpha1.LeaseCandidate\0v1.PodExecOptions\0tty\0stdin\0stderr\0stdout\0command\0container\0v1.ServiceAccount\0"
    "secrets\0imagePullSecrets\0automountServiceAccountToken\0v1alpha1.StorageVersion\0v1.ComponentStatus\0"
    "conditions\0v1.DeviceTaintRule\0v1beta2.DeviceTaintRule\0v1alpha3.DeviceTaintRule\0v1alpha1.EvictionRequest\0"
    "v1.PodProxyOptions\0path\0v1.NodeProxyOptions\0v1.PersistentVolume\0v1.PodAttachOptions\0v1.VolumeAttachment\0"
    "v1alpha3.CompositePodGroup\0v1.SelfSubjectReview\0v1beta1.SelfSubjectReview\0v1alpha1.SelfSubjectReview\0"
    "v1.CSIStorageCapacity\0capacity\0nodeTopology\0storageClassName\0maximumVolumeSize\0v1.ClusterRoleBinding\0"
    "v1.ClusterTrustBundle\0v1beta1.ClusterTrustBundle\0v1alpha1.ClusterTrustBundle\0v1.ControllerRevision\0"
    "revision\0v1.PodDisruptionBudget\0v1.ServiceProxyOptions\0v1.SubjectAccessReview\0"
    "v1alpha3.PodSchedulingContext\0v1alpha2.PodSchedulingContext\0v1.PersistentVolumeClaim\0"
    "v1.PodCertificateRequest\0v1beta1.PodCertificateRequest\0v1alpha1.PodCertificateRequest\0"
    "v1.PodPortForwardOptions\0v1.ReplicationController\0v1.ResourceClaimTemplate\0v1beta2.ResourceClaimTemplate\0"
    "v1beta1.ResourceClaimTemplate\0v1alpha3.ResourceClaimTemplate\0v1alpha2.ResourceClaimTemplate\0"
    "v1.VolumeAttributesClass\0v1beta1.VolumeAttributesClass\0v1alpha1.VolumeAttributesClass\0"
    "v1.SelfSubjectRulesReview\0v2.HorizontalPodAutoscaler\0v1.HorizontalPodAutoscaler\0v1.MutatingAdmissionPolicy\0"
    "v1beta1.MutatingAdmissionPolicy\0v1alpha1.MutatingAdmissionPolicy\0v1alpha2.ResourceClaimParameters\0shareable\0"
    "generatedFrom\0driverRequests\0v1alpha2.ResourceClassParameters\0filters\0vendorParameters\0"
    "v1.SelfSubjectAccessReview\0v1.StorageVersionMigration\0v1beta1.StorageVersionMigration\0"
    "v1alpha1.StorageVersionMigration\0v1.CustomResourceDefinition\0v1.LocalSubjectAccessReview\0"
    "v1.CertificateSigningRequest\0v1alpha3.ResourcePoolStatusRequest\0v1.ValidatingAdmissionPolicy\0"
    "v1beta1.ValidatingAdmissionPolicy\0v1alpha1.ValidatingAdmissionPolicy\0v1.PriorityLevelConfiguration\0"
    "v1beta3.PriorityLevelConfiguration\0v1.MutatingWebhookConfiguration\0webhooks\0"
    "v1.MutatingAdmissionPolicyBinding\0v1beta1.MutatingAdmissionPolicyBinding\0"
    "v1alpha1.MutatingAdmissionPolicyBinding\0v1.ValidatingWebhookConfiguration\0"
    "v1.ValidatingAdmissionPolicyBinding\0v1beta1.ValidatingAdmissionPolicyBinding\0"
    "v1alpha1.ValidatingAdmissionPolicyBinding\0types.UID\0string\0map[string]string\0int64\0Time\0v1.JobSpec\0"
    "suspend\0selector\0managedBy\0completions\0parallelism\0backoffLimit\0successPolicy\0completionMode\0"
    "manualSelector\0maxFailedIndexes\0podFailurePolicy\0backoffLimitPerIndex\0podReplacementPolicy\0"
    "activeDeadlineSeconds\0ttlSecondsAfterFinished\0v1.JobStatus\0ready\0active\0failed\0startTime\0succeeded\0"
    "terminating\0failedIndexes\0completionTime\0completedIndexes\0uncountedTerminatedPods\0v1.PodSpec\0os\0hostIPC\0"
    "hostPID\0volumes\0affinity\0hostname\0priority\0dnsConfig\0dnsPolicy\0hostUsers\0resources\0subdomain\0"
    "containers\0hostAliases\0hostNetwork\0tolerations\0workloadRef\0nodeSelector\0restartPolicy\0schedulerName\0"
    "initContainers\0readinessGates\0resourceClaims\0serviceAccount\0schedulingGates\0schedulingGroup\0"
    "securityContext\0hostnameOverride\0runtimeClassName\0priorityClassName\0setHostnameAsFQDN\0enableServiceLinks\0"
    "evictionResponders\0serviceAccountName\0ephemeralContainers\0shareProcessNamespace\0topologySpreadConstraints\0"
    "terminationGracePeriodSeconds\0v1.PodStatus\0phase\0podIP\0hostIP\0podIPs\0resize\0hostIPs\0qosClass\0"
    "volumeHealth\0containerStatuses\0nominatedNodeName\0allocatedResources\0observedGeneration\0"
    "initContainerStatuses\0resourceClaimStatuses\0ephemeralContainerStatuses\0extendedResourceClaimStatus\0"
    "nodeAllocatableResourceClaimStatuses\0v1.NodeSpec\0taints\0podCIDR\0podCIDRs\0externalID\0providerID\0"
    "configSource\0unschedulable\0podPreemptionPolicy\0v1.NodeStatus\0config\0images\0features\0nodeInfo\0addresses\0"
    "allocatable\0volumesInUse\0daemonEndpoints\0runtimeHandlers\0volumesAttached\0declaredFeatures\0int32\0"
    "v1.EventSeries\0lastObservedTime\0v1.EventSource\0host\0component\0v1.ObjectReference\0fieldPath\0"
    "metav1.MicroTime\0metav1.Time\0v1.LeaseSpec\0strategy\0renewTime\0acquireTime\0holderIdentity\0preferredHolder\0"
    "leaseTransitions\0leaseDurationSeconds\0v1.ScaleSpec\0replicas\0v1.ScaleStatus\0map[string][]uint8\0"
    "v1.SecretType\0bool\0v1.CSINodeSpec\0drivers\0v1.CSINodeStatus\0storageHealth\0v1.CronJobSpec\0schedule\0"
    "timeZone\0jobTemplate\0concurrencyPolicy\0failedJobsHistoryLimit\0startingDeadlineSeconds\0"
    "successfulJobsHistoryLimit\0v1.CronJobStatus\0lastScheduleTime\0lastSuccessfulTime\0v1.IngressSpec\0tls\0"
    "defaultBackend\0ingressClassName\0v1.IngressStatus\0loadBalancer\0v1.ServiceSpec\0clusterIP\0clusterIPs\0"
    "ipFamilies\0externalIPs\0externalName\0ipFamilyPolicy\0loadBalancerIP\0sessionAffinity\0loadBalancerClass\0"
    "healthCheckNodePort\0trafficDistribution\0externalTrafficPolicy\0internalTrafficPolicy\0sessionAffinityConfig\0"
    "loadBalancerSourceRanges\0publishNotReadyAddresses\0allocateLoadBalancerNodePorts\0v1.ServiceStatus\0"
    "v1alpha1.EvictionSpec\0v1alpha1.EvictionStatus\0requesters\0responders\0targetResponders\0v1.DeleteOptions\0"
    "dryRun\0preconditions\0orphanDependents\0propagationPolicy\0gracePeriodSeconds\0"
    "ignoreStoreReadErrorWithClusterBreakingPotential\0v1beta1.PodGroupSpec\0disruptionMode\0schedulingPolicy\0"
    "schedulingConstraints\0parentCompositePodGroupName\0v1beta1.PodGroupStatus\0v1alpha3.PodGroupSpec\0"
    "v1alpha3.PodGroupStatus\0v1alpha2.PodGroupSpec\0Pod\0podGroupTemplateRef\0v1alpha2.PodGroupStatus\0"
    "v1beta1.WorkloadSpec\0controllerRef\0podGroupTemplates\0compositePodGroupTemplates\0v1alpha3.WorkloadSpec\0"
    "v1alpha2.WorkloadSpec\0v1alpha1.WorkloadSpec\0podGroups\0v1.CSIDriverSpec\0seLinuxMount\0fsGroupPolicy\0"
    "tokenRequests\0attachRequired\0podInfoOnMount\0storageCapacity\0requiresRepublish\0volumeLifecycleModes\0"
    "serviceAccountTokenInSecrets\0preventPodSchedulingIfMissing\0nodeAllocatableUpdatePeriodSeconds\0"
    "v1.DaemonSetSpec\0updateStrategy\0minReadySeconds\0revisionHistoryLimit\0v1.DaemonSetStatus\0numberReady\0"
    "collisionCount\0numberAvailable\0numberUnavailable\0numberMisscheduled\0currentNumberScheduled\0"
    "desiredNumberScheduled\0updatedNumberScheduled\0v1.IPAddressSpec\0parentRef\0v1beta1.IPAddressSpec\0"
    "v1alpha1.IPAddressSpec\0v1.NamespaceSpec\0v1.NamespaceStatus\0v1.APIServiceSpec\0group\0service\0version\0"
    "caBundle\0versionPriority\0groupPriorityMinimum\0insecureSkipTLSVerify\0v1.APIServiceStatus\0v1.DeploymentSpec\0"
    "paused\0progressDeadlineSeconds\0v1.DeploymentStatus\0readyReplicas\0updatedReplicas\0availableReplicas\0"
    "terminatingReplicas\0unavailableReplicas\0v1.FlowSchemaSpec\0matchingPrecedence\0distinguisherMethod\0"
    "priorityLevelConfiguration\0v1.FlowSchemaStatus\0v1beta3.FlowSchemaSpec\0v1beta3.FlowSchemaStatus\0"
    "v1.LimitRangeSpec\0limits\0v1.ReplicaSetSpec\0v1.ReplicaSetStatus\0fullyLabeledReplicas\0v1.AggregationRule\0"
    "clusterRoleSelectors\0v1.DeviceClassSpec\0selectors\0extendedResourceName\0v1beta2.DeviceClassSpec\0"
    "v1beta1.DeviceClassSpec\0v1alpha3.DeviceClassSpec\0v1.PodTemplateSpec\0v1.RoleRef\0apiGroup\0"
    "v1.ServiceCIDRSpec\0cidrs\0v1.ServiceCIDRStatus\0v1beta1.ServiceCIDRSpec\0v1beta1.ServiceCIDRStatus\0"
    "v1alpha1.ServiceCIDRSpec\0v1alpha1.ServiceCIDRStatus\0v1.StatefulSetSpec\0ordinals\0serviceName\0"
    "podManagementPolicy\0volumeClaimTemplates\0persistentVolumeClaimRetentionPolicy\0v1.StatefulSetStatus\0"
    "updateRevision\0currentReplicas\0currentRevision\0v1.TokenReviewSpec\0token\0audiences\0v1.TokenReviewStatus\0"
    "user\0error\0authenticated\0v1.IngressClassSpec\0controller\0v1.Overhead\0podFixed\0v1.Scheduling\0"
    "v1.PersistentVolumeReclaimPolicy\0v1.VolumeBindingMode\0v1.TokenRequestSpec\0attestations\0boundObjectRef\0"
    "expirationSeconds\0v1.TokenRequestStatus\0expirationTimestamp\0v1.AddressType\0v1.NetworkPolicySpec\0egress\0"
    "ingress\0podSelector\0policyTypes\0v1.PreemptionPolicy\0v1.ResourceClaimSpec\0devices\0v1.ResourceClaimStatus\0"
    "allocation\0reservedFor\0v1beta2.ResourceClaimSpec\0v1beta2.ResourceClaimStatus\0v1beta1.ResourceClaimSpec\0"
    "v1beta1.ResourceClaimStatus\0v1alpha3.ResourceClaimSpec\0v1alpha3.ResourceClaimStatus\0deallocationRequested\0"
    "v1alpha2.ResourceClaimSpec\0allocationMode\0resourceClassName\0v1alpha2.ResourceClaimStatus\0"
    "v1alpha2.ResourceClassParametersReference\0v1.NodeSelector\0nodeSelectorTerms\0v1.ResourceQuotaSpec\0hard\0"
    "scopes\0scopeSelector\0v1.ResourceQuotaStatus\0used\0v1.ResourceSliceSpec\0pool\0driver\0allNodes\0"
    "sharedCounters\0skipNodeOperations\0partitionTypeAttribute\0perDeviceNodeSelection\0v1beta2.ResourceSliceSpec\0"
    "v1beta1.ResourceSliceSpec\0v1alpha3.ResourceSliceSpec\0v1alpha2.NamedResourcesResources\0instances\0"
    "v1beta1.LeaseCandidateSpec\0pingTime\0leaseName\0binaryVersion\0emulationVersion\0v1alpha2.LeaseCandidateSpec\0"
    "v1alpha1.LeaseCandidateSpec\0preferredStrategies\0v1alpha1.StorageVersionSpec\0v1alpha1.StorageVersionStatus\0"
    "storageVersions\0commonEncodingVersion\0v1.DeviceTaintRuleSpec\0taint\0deviceSelector\0"
    "v1.DeviceTaintRuleStatus\0v1beta2.DeviceTaintRuleSpec\0v1beta2.DeviceTaintRuleStatus\0"
    "v1alpha3.DeviceTaintRuleSpec\0v1alpha3.DeviceTaintRuleStatus\0v1alpha1.EvictionRequestSpec\0intent\0requester\0"
    "v1alpha1.EvictionRequestStatus\0v1.PersistentVolumeSpec\0fc\0csi\0nfs\0rbd\0iscsi\0local\0cephfs\0cinder\0"
    "flocker\0quobyte\0scaleIO\0claimRef\0hostPath\0azureDisk\0azureFile\0glusterfs\0storageos\0flexVolume\0"
    "volumeMode\0accessModes\0nodeAffinity\0vsphereVolume\0portworxVolume\0gcePersistentDisk\0awsElasticBlockStore\0"
    "photonPersistentDisk\0volumeAttributesClassName\0persistentVolumeReclaimPolicy\0v1.PersistentVolumeStatus\0"
    "lastPhaseTransitionTime\0v1.VolumeAttachmentSpec\0attacher\0v1.VolumeAttachmentStatus\0attached\0attachError\0"
    "detachError\0attachmentMetadata\0v1alpha3.CompositePodGroupSpec\0v1alpha3.CompositePodGroupStatus\0"
    "v1.SelfSubjectReviewStatus\0userInfo\0v1beta1.SelfSubjectReviewStatus\0v1alpha1.SelfSubjectReviewStatus\0"
    "resource.Quantity\0v1.LabelSelector\0matchLabels\0matchExpressions\0v1.ClusterTrustBundleSpec\0signerName\0"
    "trustBundle\0v1beta1.ClusterTrustBundleSpec\0v1alpha1.ClusterTrustBundleSpec\0runtime.RawExtension\0"
    "v1.PodDisruptionBudgetSpec\0minAvailable\0maxUnavailable\0unhealthyPodEvictionPolicy\0"
    "v1.PodDisruptionBudgetStatus\0expectedPods\0disruptedPods\0currentHealthy\0desiredHealthy\0disruptionsAllowed\0"
    "v1.SubjectAccessReviewSpec\0extra\0groups\0resourceAttributes\0nonResourceAttributes\0"
    "v1.SubjectAccessReviewStatus\0denied\0allowed\0evaluationError\0v1alpha3.PodSchedulingContextSpec\0"
    "selectedNode\0potentialNodes\0v1alpha3.PodSchedulingContextStatus\0v1alpha2.PodSchedulingContextSpec\0"
    "v1alpha2.PodSchedulingContextStatus\0v1.PersistentVolumeClaimSpec\0dataSource\0volumeName\0dataSourceRef\0"
    "v1.PersistentVolumeClaimStatus\0healthStatus\0modifyVolumeStatus\0allocatedResourceStatuses\0"
    "currentVolumeAttributesClassName\0v1.PodCertificateRequestSpec\0podUID\0nodeUID\0podName\0serviceAccountUID\0"
    "stubPKCS10Request\0maxExpirationSeconds\0unverifiedUserAnnotations\0v1.PodCertificateRequestStatus\0notAfter\0"
    "notBefore\0beginRefreshAt\0certificateChain\0v1beta1.PodCertificateRequestSpec\0pkixPublicKey\0"
    "proofOfPossession\0v1beta1.PodCertificateRequestStatus\0v1alpha1.PodCertificateRequestSpec\0"
    "v1alpha1.PodCertificateRequestStatus\0v1.ReplicationControllerSpec\0v1.ReplicationControllerStatus\0"
    "v1.ResourceClaimTemplateSpec\0v1beta2.ResourceClaimTemplateSpec\0v1beta1.ResourceClaimTemplateSpec\0"
    "v1alpha3.ResourceClaimTemplateSpec\0v1alpha2.ResourceClaimTemplateSpec\0v1.SelfSubjectRulesReviewSpec\0"
    "v1.SubjectRulesReviewStatus\0incomplete\0resourceRules\0nonResourceRules\0v2.HorizontalPodAutoscalerSpec\0"
    "metrics\0behavior\0maxReplicas\0minReplicas\0scaleTargetRef\0v2.HorizontalPodAutoscalerStatus\0lastScaleTime\0"
    "currentMetrics\0desiredReplicas\0v1.HorizontalPodAutoscalerSpec\0targetCPUUtilizationPercentage\0"
    "v1.HorizontalPodAutoscalerStatus\0currentCPUUtilizationPercentage\0v1.MutatingAdmissionPolicySpec\0mutations\0"
    "paramKind\0variables\0failurePolicy\0matchConditions\0matchConstraints\0reinvocationPolicy\0"
    "v1beta1.MutatingAdmissionPolicySpec\0v1alpha1.MutatingAdmissionPolicySpec\0"
    "v1alpha2.ResourceClaimParametersReference\0v1.SelfSubjectAccessReviewSpec\0v1.StorageVersionMigrationSpec\0"
    "resource\0v1.StorageVersionMigrationStatus\0v1beta1.StorageVersionMigrationSpec\0"
    "v1beta1.StorageVersionMigrationStatus\0v1alpha1.StorageVersionMigrationSpec\0continueToken\0"
    "v1alpha1.StorageVersionMigrationStatus\0v1.CustomResourceDefinitionSpec\0names\0scope\0versions\0conversion\0"
    "preserveUnknownFields\0v1.CustomResourceDefinitionStatus\0acceptedNames\0storedVersions\0"
    "v1.CertificateSigningRequestSpec\0usages\0request\0username\0v1.CertificateSigningRequestStatus\0certificate\0"
    "v1alpha3.ResourcePoolStatusRequestSpec\0limit\0poolName\0defaultPartitionTypeAttribute\0"
    "v1alpha3.ResourcePoolStatusRequestStatus\0pools\0poolCount\0v1.ValidatingAdmissionPolicySpec\0validations\0"
    "auditAnnotations\0v1.ValidatingAdmissionPolicyStatus\0typeChecking\0v1beta1.ValidatingAdmissionPolicySpec\0"
    "v1beta1.ValidatingAdmissionPolicyStatus\0v1alpha1.ValidatingAdmissionPolicySpec\0"
    "v1alpha1.ValidatingAdmissionPolicyStatus\0v1.PriorityLevelConfigurationSpec\0exempt\0limited\0"
    "v1.PriorityLevelConfigurationStatus\0v1beta3.PriorityLevelConfigurationSpec\0"
    "v1beta3.PriorityLevelConfigurationStatus\0v1.MutatingAdmissionPolicyBindingSpec\0paramRef\0policyName\0"
    "matchResources\0v1beta1.MutatingAdmissionPolicyBindingSpec\0v1alpha1.MutatingAdmissionPolicyBindingSpec\0"
    "v1.ValidatingAdmissionPolicyBindingSpec\0validationActions\0v1beta1.ValidatingAdmissionPolicyBindingSpec\0"
    "v1alpha1.ValidatingAdmissionPolicyBindingSpec\0v1.ManagedFieldsEntry\0time\0manager\0fieldsV1\0operation\0"
    "fieldsType\0subresource\0v1.OwnerReference\0blockOwnerDeletion\0v1.JobSchedulingConfiguration\0"
    "v1.SuccessPolicy\0v1.CompletionMode\0v1.PodFailurePolicy\0v1.PodReplacementPolicy\0v1.UncountedTerminatedPods\0"
    "v1.PodOS\0v1.Affinity\0podAffinity\0podAntiAffinity\0v1.ResourceList\0v1.PodDNSConfig\0options\0searches\0"
    "nameservers\0v1.DNSPolicy\0v1.ResourceRequirements\0claims\0requests\0ip\0v1.WorkloadReference\0podGroup\0"
    "podGroupReplicaKey\0v1.RestartPolicy\0v1.PodSchedulingGroup\0podGroupName\0v1.PodSecurityContext\0fsGroup\0"
    "sysctls\0runAsUser\0runAsGroup\0runAsNonRoot\0seLinuxOptions\0seccompProfile\0windowsOptions\0appArmorProfile\0"
    "supplementalGroups\0fsGroupChangePolicy\0seLinuxChangePolicy\0supplementalGroupsPolicy\0topologyKey\0"
    "whenUnsatisfiable\0v1.PodPhase\0v1.PodResizeStatus\0v1.PodQOSClass\0v1.PodExtendedResourceClaimStatus\0"
    "requestMappings\0resourceClaimName\0v1.NodeConfigSource\0configMap\0v1.NodePodPreemptionPolicy\0"
    "disableResizePreemption\0v1.NodePhase\0v1.NodeConfigStatus\0assigned\0lastKnownGood\0v1.NodeFeatures\0"
    "v1.NodeSystemInfo\0swap\0bootID\0osImage\0machineID\0systemUUID\0architecture\0kernelVersion\0kubeletVersion\0"
    "operatingSystem\0kubeProxyVersion\0containerRuntimeVersion\0v1.NodeDaemonEndpoints\0kubeletEndpoint\0"
    "v1.PolicyRule\0verbs\0apiGroups\0resourceNames\0nonResourceURLs\0v1.CoordinatedLeaseStrategy\0[]uint8\0"
    "v1.JobTemplateSpec\0v1.ConcurrencyPolicy\0v1.IngressBackend\0v1.IngressLoadBalancerStatus\0v1.ServiceType\0"
    "port\0protocol\0v1.IPFamilyPolicy\0v1.ServiceAffinity\0v1.ServiceExternalTrafficPolicy\0"
    "v1.ServiceInternalTrafficPolicy\0v1.SessionAffinityConfig\0clientIP\0v1.LoadBalancerStatus\0"
    "v1alpha1.EvictionTarget\0pod\0v1.Preconditions\0v1.DeletionPropagation\0v1beta1.WorkloadReference\0"
    "templateName\0workloadName\0v1beta1.DisruptionMode\0all\0single\0v1beta1.PreemptionPolicy\0"
    "v1beta1.PodGroupSchedulingPolicy\0gang\0basic\0v1beta1.PodGroupSchedulingConstraints\0topology\0"
    "v1alpha3.WorkloadReference\0v1alpha3.DisruptionMode\0v1alpha3.PreemptionPolicy\0"
    "v1alpha3.PodGroupSchedulingPolicy\0v1alpha3.PodGroupSchedulingConstraints\0v1alpha2.DisruptionMode\0"
    "v1alpha2.PodGroupSchedulingPolicy\0v1alpha2.PodGroupTemplateReference\0workload\0"
    "v1alpha2.PodGroupSchedulingConstraints\0v1beta1.TypedLocalObjectReference\0v1alpha3.TypedLocalObjectReference\0"
    "v1alpha2.TypedLocalObjectReference\0v1alpha1.TypedLocalObjectReference\0v1.FSGroupPolicy\0"
    "v1.DaemonSetUpdateStrategy\0rollingUpdate\0v1.EndpointSubset\0notReadyAddresses\0v1.ParentReference\0"
    "v1beta1.ParentReference\0v1alpha1.ParentReference\0v1.NamespacePhase\0v1.ServiceReference\0"
    "v1.DeploymentStrategy\0v1.FlowDistinguisherMethod\0v1.PriorityLevelConfigurationReference\0"
    "v1beta3.FlowDistinguisherMethod\0v1beta3.PriorityLevelConfigurationReference\0v1.Subject\0"
    "v1.StatefulSetOrdinals\0start\0v1.StatefulSetUpdateStrategy\0v1.PodManagementPolicyType\0"
    "v1.StatefulSetPersistentVolumeClaimRetentionPolicy\0whenScaled\0whenDeleted\0v1.UserInfo\0"
    "v1.IngressClassParametersReference\0v1.TopologySelectorTerm\0matchLabelExpressions\0"
    "map[string]v1.AttestationValue\0v1.BoundObjectReference\0v1.EndpointPort\0appProtocol\0v1.Endpoint\0zone\0"
    "hints\0targetRef\0deprecatedTopology\0v1.DeviceClaim\0constraints\0device\0shareID\0v1.AllocationResult\0"
    "allocationTimestamp\0v1beta2.DeviceClaim\0v1beta2.AllocationResult\0v1beta1.DeviceClaim\0"
    "v1beta1.AllocationResult\0v1alpha3.DeviceClaim\0v1alpha3.AllocationResult\0v1alpha2.AllocationMode\0"
    "v1alpha2.AllocationResult\0resourceHandles\0availableOnNodes\0v1.ScopeSelector\0v1.ResourcePool\0"
    "resourceSliceCount\0v1.FullyQualifiedName\0v1beta2.ResourcePool\0v1beta2.FullyQualifiedName\0"
    "v1beta1.ResourcePool\0v1beta1.FullyQualifiedName\0v1alpha3.ResourcePool\0v1.LocalObjectReference\0apiServerID\0"
    "v1.ComponentCondition\0v1.DeviceTaint\0key\0effect\0timeAdded\0v1.DeviceTaintSelector\0v1beta2.DeviceTaint\0"
    "v1beta2.DeviceTaintSelector\0v1alpha3.DeviceTaint\0v1alpha3.DeviceTaintSelector\0deviceClassName\0"
    "v1alpha1.EvictionRequestIntent\0v1alpha1.EvictionRequestTarget\0v1.FCVolumeSource\0lun\0wwids\0fsType\0"
    "readOnly\0targetWWNs\0v1.CSIPersistentVolumeSource\0volumeHandle\0volumeAttributes\0nodeStageSecretRef\0"
    "nodeExpandSecretRef\0nodePublishSecretRef\0controllerExpandSecretRef\0controllerPublishSecretRef\0"
    "v1.NFSVolumeSource\0server\0v1.RBDPersistentVolumeSource\0admin\0image\0keyring\0/etc/ceph/keyring\0monitors\0"
    "secretRef\0v1.ISCSIPersistentVolumeSource\0iqn\0portals\0targetPortal\0initiatorName\0iscsiInterface\0default\0"
    "chapAuthSession\0chapAuthDiscovery\0v1.LocalVolumeSource\0v1.CephFSPersistentVolumeSource\0secretFile\0"
    "v1.CinderPersistentVolumeSource\0volumeID\0v1.FlockerVolumeSource\0datasetName\0datasetUUID\0"
    "v1.QuobyteVolumeSource\0tenant\0volume\0registry\0v1.ScaleIOPersistentVolumeSource\0xfs\0system\0gateway\0"
    "sslEnabled\0storageMode\0ThinProvisioned\0storagePool\0protectionDomain\0v1.HostPathVolumeSource\0"
    "v1.AzureDiskVolumeSource\0ext4\0diskURI\0diskName\0cachingMode\0v1.AzureFilePersistentVolumeSource\0shareName\0"
    "secretName\0secretNamespace\0v1.GlusterfsPersistentVolumeSource\0endpointsNamespace\0"
    "v1.StorageOSPersistentVolumeSource\0volumeNamespace\0v1.FlexPersistentVolumeSource\0v1.PersistentVolumeMode\0"
    "v1.VolumeNodeAffinity\0required\0v1.VsphereVirtualDiskVolumeSource\0volumePath\0storagePolicyID\0"
    "storagePolicyName\0v1.PortworxVolumeSource\0v1.GCEPersistentDiskVolumeSource\0pdName\0partition\0"
    "v1.AWSElasticBlockStoreVolumeSource\0v1.PhotonPersistentDiskVolumeSource\0pdID\0v1.PersistentVolumePhase\0"
    "v1.VolumeAttachmentSource\0inlineVolumeSpec\0persistentVolumeName\0v1.VolumeError\0errorCode\0"
    "v1alpha3.CompositeDisruptionMode\0v1alpha3.CompositePodGroupSchedulingPolicy\0"
    "v1alpha3.CompositePodGroupSchedulingConstraints\0intstr.IntOrString\0v1.UnhealthyPodEvictionPolicyType\0"
    "map[string]metav1.Time\0map[string]v1.ExtraValue\0v1.ResourceAttributes\0verb\0fieldSelector\0labelSelector\0"
    "v1.NonResourceAttributes\0v1.VolumeResourceRequirements\0v1.TypedLocalObjectReference\0v1.TypedObjectReference\0"
    "v1.PersistentVolumeClaimPhase\0v1.VolumeHealthStatus\0healthConditions\0lastTransitionTime\0"
    "v1.ModifyVolumeStatus\0targetVolumeAttributesClassName\0map[v1.ResourceName]v1.ClaimResourceStatus\0"
    "types.NodeName\0v2.HorizontalPodAutoscalerBehavior\0scaleUp\0scaleDown\0v2.CrossVersionObjectReference\0"
    "v1.CrossVersionObjectReference\0v1.ParamKind\0v1.FailurePolicyType\0v1.MatchResources\0matchPolicy\0"
    "objectSelector\0namespaceSelector\0excludeResourceRules\0v1.ReinvocationPolicyType\0v1beta1.ParamKind\0"
    "v1beta1.FailurePolicyType\0v1beta1.MatchResources\0v1beta1.ReinvocationPolicyType\0v1alpha1.ParamKind\0"
    "v1alpha1.FailurePolicyType\0v1alpha1.MatchResources\0v1alpha1.ReinvocationPolicyType\0v1alpha2.DriverRequests\0"
    "v1alpha2.ResourceFilter\0v1alpha2.VendorParameters\0v1.GroupResource\0v1alpha1.GroupVersionResource\0"
    "v1.CustomResourceDefinitionNames\0plural\0listKind\0singular\0categories\0shortNames\0v1.ResourceScope\0"
    "v1.CustomResourceConversion\0webhook\0v1.TypeChecking\0expressionWarnings\0v1beta1.TypeChecking\0"
    "v1alpha1.TypeChecking\0v1.PriorityLevelEnablement\0v1.ExemptPriorityLevelConfiguration\0lendablePercent\0"
    "nominalConcurrencyShares\0v1.LimitedPriorityLevelConfiguration\0limitResponse\0borrowingLimitPercent\0"
    "v1beta3.PriorityLevelEnablement\0v1beta3.ExemptPriorityLevelConfiguration\0"
    "v1beta3.LimitedPriorityLevelConfiguration\0v1.MutatingWebhook\0sideEffects\0clientConfig\0timeoutSeconds\0"
    "admissionReviewVersions\0v1.ParamRef\0parameterNotFoundAction\0v1beta1.ParamRef\0v1alpha1.ParamRef\0"
    "v1.ValidatingWebhook\0FieldsV1\0v1.ManagedFieldsOperationType\0v1alpha3.WorkloadPodGroupDisruptionMode\0"
    "v1alpha3.WorkloadPodGroupSchedulingPolicy\0v1alpha3.WorkloadPodGroupSchedulingConstraints\0v1.JobCondition\0"
    "lastProbeTime\0v1.OSName\0v1.Volume\0secret\0gitRepo\0emptyDir\0ephemeral\0projected\0downwardAPI\0"
    "persistentVolumeClaim\0v1.PodAffinity\0requiredDuringSchedulingIgnoredDuringExecution\0"
    "preferredDuringSchedulingIgnoredDuringExecution\0v1.NodeAffinity\0v1.PodAntiAffinity\0v1.Container\0env\0args\0"
    "envFrom\0lifecycle\0stdinOnce\0workingDir\0resizePolicy\0startupProbe\0volumeMounts\0livenessProbe\0"
    "volumeDevices\0readinessProbe\0imagePullPolicy\0restartPolicyRules\0terminationMessagePath\0"
    "terminationMessagePolicy\0v1.HostAlias\0hostnames\0v1.Toleration\0operator\0tolerationSeconds\0"
    "v1.PodReadinessGate\0conditionType\0v1.PodResourceClaim\0resourceClaimTemplateName\0v1.PodSchedulingGate\0"
    "v1.SELinuxOptions\0role\0level\0v1.SeccompProfile\0localhostProfile\0v1.WindowsSecurityContextOptions\0"
    "hostProcess\0runAsUserName\0gmsaCredentialSpec\0gmsaCredentialSpecName\0v1.AppArmorProfile\0"
    "v1.PodFSGroupChangePolicy\0v1.PodSELinuxChangePolicy\0v1.SupplementalGroupsPolicy\0v1.EvictionResponder\0"
    "v1.EphemeralContainer\0targetContainerName\0v1.TopologySpreadConstraint\0maxSkew\0minDomains\0matchLabelKeys\0"
    "nodeTaintsPolicy\0nodeAffinityPolicy\0v1.PodIP\0v1.HostIP\0v1.PodCondition\0v1.PodVolumeHealth\0"
    "v1.ContainerStatus\0state\0imageID\0started\0lastState\0stopSignal\0containerID\0restartCount\0"
    "allocatedResourcesStatus\0v1.PodResourceClaimStatus\0v1.NodeAllocatableResourceClaimStatus\0mapping\0v1.Taint\0"
    "v1.ConfigMapNodeConfigSource\0kubeletConfigKey\0v1.ContainerImage\0sizeBytes\0v1.NodeSwapStatus\0"
    "v1.NodeAddress\0address\0v1.NodeCondition\0lastHeartbeatTime\0v1.UniqueVolumeName\0v1.DaemonEndpoint\0Port\0"
    "v1.NodeRuntimeHandler\0v1.AttachedVolume\0devicePath\0v1.CSINodeDriver\0nodeID\0topologyKeys\0v1.StorageHealth\0"
    "v1.IngressTLS\0hosts\0v1.IngressRule\0http\0v1.IngressServiceBackend\0v1.ServicePort\0nodePort\0TCP\0"
    "targetPort\0v1.IPFamily\0v1.ClientIPConfig\0v1.Condition\0v1alpha1.EvictionPodReference\0v1alpha1.Requester\0"
    "v1alpha1.ResponderStatus\0heartbeatTime\0expectedCompletionTime\0v1alpha1.TargetResponder\0"
    "v1beta1.AllDisruptionMode\0v1beta1.SingleDisruptionMode\0v1beta1.PodGroupResourceClaim\0"
    "v1beta1.GangSchedulingPolicy\0minCount\0v1beta1.BasicSchedulingPolicy\0v1beta1.PodGroupResourceClaimStatus\0"
    "v1alpha3.AllDisruptionMode\0v1alpha3.SingleDisruptionMode\0v1alpha3.PodGroupResourceClaim\0"
    "v1alpha3.GangSchedulingPolicy\0v1alpha3.BasicSchedulingPolicy\0v1alpha3.PodGroupResourceClaimStatus\0"
    "v1alpha2.PodGroupResourceClaim\0v1alpha2.GangSchedulingPolicy\0v1alpha2.BasicSchedulingPolicy\0"
    "v1alpha2.WorkloadPodGroupTemplateReference\0podGroupTemplateName\0v1alpha2.PodGroupResourceClaimStatus\0"
    "v1beta1.PodGroupTemplate\0v1beta1.CompositePodGroupTemplate\0v1alpha3.PodGroupTemplate\0"
    "v1alpha3.CompositePodGroupTemplate\0v1alpha2.PodGroupTemplate\0v1alpha1.PodGroup\0policy\0audience\0"
    "v1.VolumeLifecycleMode\0v1.DaemonSetUpdateStrategyType\0v1.RollingUpdateDaemonSet\0maxSurge\0"
    "v1.DaemonSetCondition\0v1.FinalizerName\0v1.NamespaceCondition\0v1.APIServiceCondition\0"
    "v1.DeploymentStrategyType\0v1.RollingUpdateDeployment\0v1.DeploymentCondition\0lastUpdateTime\0"
    "v1.PolicyRulesWithSubjects\0v1.FlowDistinguisherMethodType\0v1.FlowSchemaCondition\0"
    "v1beta3.PolicyRulesWithSubjects\0v1beta3.FlowDistinguisherMethodType\0v1beta3.FlowSchemaCondition\0"
    "v1.LimitRangeItem\0max\0min\0defaultRequest\0maxLimitRequestRatio\0v1.ReplicaSetCondition\0"
    "v1.DeviceClassConfiguration\0opaque\0v1.DeviceSelector\0cel\0v1beta2.DeviceClassConfiguration\0"
    "v1beta2.DeviceSelector\0v1beta1.DeviceClassConfiguration\0v1beta1.DeviceSelector\0"
    "v1alpha3.DeviceClassConfiguration\0v1alpha3.DeviceSelector\0v1.StatefulSetUpdateStrategyType\0"
    "v1.RollingUpdateStatefulSetStrategy\0v1.PersistentVolumeClaimRetentionPolicyType\0v1.StatefulSetCondition\0"
    "v1.AttestationValue\0v1.Protocol\0v1.EndpointHints\0forNodes\0forZones\0v1.EndpointConditions\0serving\0"
    "v1.NetworkPolicyEgressRule\0to\0v1.NetworkPolicyIngressRule\0from\0v1.PolicyType\0v1.AllocatedDeviceStatus\0"
    "networkData\0v1.DeviceAllocationResult\0results\0v1.ResourceClaimConsumerReference\0"
    "v1beta2.AllocatedDeviceStatus\0v1beta2.DeviceAllocationResult\0v1beta2.ResourceClaimConsumerReference\0"
    "v1beta1.AllocatedDeviceStatus\0v1beta1.DeviceAllocationResult\0v1beta1.ResourceClaimConsumerReference\0"
    "v1alpha3.AllocatedDeviceStatus\0v1alpha3.DeviceAllocationResult\0v1alpha3.ResourceClaimConsumerReference\0"
    "v1alpha2.ResourceClaimConsumerReference\0v1.NodeSelectorTerm\0matchFields\0v1.ResourceQuotaScope\0v1.Device\0"
    "attributes\0bindsToNode\0consumesCounters\0bindingConditions\0allowMultipleAllocations\0"
    "bindingFailureConditions\0nodeAllocatableResources\0nodeAllocatableResourceMappings\0v1.CounterSet\0counters\0"
    "v1.SkipNodeOperation\0v1beta2.Device\0v1beta2.CounterSet\0v1beta2.SkipNodeOperation\0v1beta1.Device\0"
    "v1beta1.CounterSet\0v1beta1.SkipNodeOperation\0v1alpha3.Device\0v1alpha3.CounterSet\0"
    "v1alpha2.NamedResourcesInstance\0v1alpha1.StorageVersionCondition\0v1alpha1.ServerStorageVersion\0"
    "servedVersions\0encodingVersion\0decodableVersions\0v1.ComponentConditionType\0v1.ConditionStatus\0"
    "v1.DeviceTaintEffect\0v1beta2.DeviceTaintEffect\0v1alpha3.DeviceTaintEffect\0"
    "v1alpha1.EvictionRequestPodReference\0v1.SecretReference\0v1.HostPathType\0v1.AzureDataDiskKind\0"
    "v1.AzureDataDiskCachingMode\0v1.PersistentVolumeAccessMode\0v1alpha3.AllCompositeDisruptionMode\0"
    "v1alpha3.SingleCompositeDisruptionMode\0v1alpha3.CompositeGangSchedulingPolicy\0minGroupCount\0"
    "v1alpha3.CompositeBasicSchedulingPolicy\0v1.LabelSelectorRequirement\0values\0v1.ExtraValue\0"
    "v1.FieldSelectorAttributes\0rawSelector\0requirements\0v1.LabelSelectorAttributes\0"
    "v1alpha3.ResourceClaimSchedulingStatus\0unsuitableNodes\0v1alpha2.ResourceClaimSchedulingStatus\0"
    "v1.PersistentVolumeClaimCondition\0v1.PersistentVolumeClaimModifyVolumeStatus\0v1.ClaimResourceStatus\0"
    "v1.ReplicationControllerCondition\0v1.ResourceRule\0v1.NonResourceRule\0v2.MetricSpec\0pods\0object\0external\0"
    "containerResource\0v2.HPAScalingRules\0policies\0tolerance\0selectPolicy\0stabilizationWindowSeconds\0"
    "v2.HorizontalPodAutoscalerCondition\0v2.MetricStatus\0v1.Mutation\0jsonPatch\0patchType\0applyConfiguration\0"
    "v1.Variable\0expression\0v1.MatchCondition\0v1.MatchPolicyType\0v1beta1.Mutation\0v1beta1.Variable\0"
    "v1beta1.MatchCondition\0v1beta1.MatchPolicyType\0v1alpha1.Mutation\0v1alpha1.Variable\0v1alpha1.MatchCondition\0"
    "v1alpha1.MatchPolicyType\0v1alpha2.NamedResourcesFilter\0v1alpha1.MigrationCondition\0"
    "v1.CustomResourceDefinitionVersion\0schema\0served\0storage\0deprecated\0subresources\0selectableFields\0"
    "deprecationWarning\0additionalPrinterColumns\0v1.WebhookConversion\0conversionReviewVersions\0"
    "v1.ConversionStrategyType\0v1.CustomResourceDefinitionCondition\0v1.KeyUsage\0"
    "v1.CertificateSigningRequestCondition\0v1alpha3.PoolStatus\0totalDevices\0validationError\0allocatedDevices\0"
    "availableDevices\0partitionSummary\0shareableSummary\0unavailableDevices\0v1.Validation\0messageExpression\0"
    "v1.AuditAnnotation\0valueExpression\0v1beta1.Validation\0v1beta1.AuditAnnotation\0v1alpha1.Validation\0"
    "v1alpha1.AuditAnnotation\0v1.LimitResponse\0queuing\0v1.PriorityLevelConfigurationCondition\0"
    "v1beta3.LimitResponse\0v1beta3.PriorityLevelConfigurationCondition\0v1.SideEffectClass\0v1.WebhookClientConfig\0"
    "url\0v1.ParameterNotFoundActionType\0v1beta1.ParameterNotFoundActionType\0v1alpha1.ParameterNotFoundActionType\0"
    "v1.ValidationAction\0v1beta1.ValidationAction\0v1alpha1.ValidationAction\0"
    "v1alpha3.WorkloadPodGroupAllDisruptionMode\0v1alpha3.WorkloadPodGroupSingleDisruptionMode\0"
    "v1alpha3.WorkloadPodGroupResourceClaim\0v1alpha3.WorkloadPodGroupGangSchedulingPolicy\0"
    "v1alpha3.WorkloadPodGroupBasicSchedulingPolicy\0v1.SuccessPolicyRule\0succeededCount\0succeededIndexes\0"
    "v1.PodFailurePolicyRule\0onExitCodes\0onPodConditions\0v1.JobConditionType\0v1.CSIVolumeSource\0"
    "v1.RBDVolumeSource\0v1.ImageVolumeSource\0reference\0pullPolicy\0v1.ISCSIVolumeSource\0v1.CephFSVolumeSource\0"
    "v1.CinderVolumeSource\0v1.SecretVolumeSource\0items\0optional\0defaultMode\0defaultUser\0"
    "v1.GitRepoVolumeSource\0directory\0repository\0v1.ScaleIOVolumeSource\0v1.EmptyDirVolumeSource\0mode\0medium\0"
    "sizeLimit\0v1.AzureFileVolumeSource\0v1.ConfigMapVolumeSource\0v1.EphemeralVolumeSource\0volumeClaimTemplate\0"
    "v1.GlusterfsVolumeSource\0v1.ProjectedVolumeSource\0sources\0v1.StorageOSVolumeSource\0v1.FlexVolumeSource\0"
    "v1.DownwardAPIVolumeSource\0v1.PersistentVolumeClaimVolumeSource\0claimName\0v1.PodDNSConfigOption\0"
    "containerPort\0v1.Lifecycle\0preStop\0postStart\0v1.Probe\0exec\0grpc\0httpGet\0tcpSocket\0periodSeconds\0"
    "failureThreshold\0successThreshold\0initialDelaySeconds\0mountPath\0v1.ContainerRestartPolicy\0v1.PullPolicy\0"
    "v1.SecurityContext\0procMount\0privileged\0capabilities\0readOnlyRootFilesystem\0allowPrivilegeEscalation\0"
    "v1.TerminationMessagePolicy\0v1.TaintEffect\0v1.TolerationOperator\0v1.PodConditionType\0v1.ClaimSource\0"
    "v1.Sysctl\0v1.SeccompProfileType\0v1.AppArmorProfileType\0v1.NodeInclusionPolicy\0"
    "v1.UnsatisfiableConstraintAction\0v1.ContainerUser\0linux\0v1.ContainerState\0running\0waiting\0terminated\0"
    "v1.Signal\0v1.ContainerExtendedResourceRequest\0requestName\0resourceName\0containerName\0"
    "map[v1.ResourceName]resource.Quantity\0v1.NodeAddressType\0v1.NodeConditionType\0v1.NodeRuntimeHandlerFeatures\0"
    "userNamespaces\0recursiveReadOnlyMounts\0v1.VolumeNodeResources\0v1.HTTPIngressRuleValue\0paths\0"
    "v1.ServiceBackendPort\0number\0v1.IngressLoadBalancerIngress\0v1.LoadBalancerIngress\0ipMode\0"
    "apimachinerytypes.UID\0v1alpha1.RequesterIntent\0v1alpha1.ResponderStateType\0v1beta1.TopologyConstraint\0"
    "v1alpha3.TopologyConstraint\0v1alpha2.TopologyConstraint\0v1beta1.CompositeDisruptionMode\0"
    "v1beta1.CompositePodGroupSchedulingPolicy\0v1beta1.CompositePodGroupSchedulingConstraints\0"
    "v1alpha1.PodGroupPolicy\0v1.DaemonSetConditionType\0v1.EndpointAddress\0v1.NamespaceConditionType\0"
    "v1.APIServiceConditionType\0v1.DeploymentConditionType\0v1.FlowSchemaConditionType\0"
    "v1beta3.FlowSchemaConditionType\0v1beta3.ConditionStatus\0v1.LimitType\0v1.ReplicaSetConditionType\0"
    "v1.OpaqueDeviceConfiguration\0v1.CELDeviceSelector\0v1beta2.OpaqueDeviceConfiguration\0"
    "v1beta2.CELDeviceSelector\0v1beta1.OpaqueDeviceConfiguration\0v1beta1.CELDeviceSelector\0"
    "v1alpha3.OpaqueDeviceConfiguration\0v1alpha3.CELDeviceSelector\0v1.StatefulSetConditionType\0"
    "v1.TopologySelectorLabelRequirement\0v1.DeviceClaimConfiguration\0v1.DeviceRequest\0exactly\0firstAvailable\0"
    "v1.DeviceConstraint\0matchAttribute\0distinctAttribute\0v1.NetworkDeviceData\0ips\0interfaceName\0"
    "hardwareAddress\0v1beta2.DeviceClaimConfiguration\0v1beta2.DeviceRequest\0v1beta2.DeviceConstraint\0"
    "v1beta2.NetworkDeviceData\0v1beta1.DeviceClaimConfiguration\0v1beta1.DeviceRequest\0adminAccess\0"
    "v1beta1.DeviceConstraint\0v1beta1.NetworkDeviceData\0v1alpha3.DeviceClaimConfiguration\0v1alpha3.DeviceRequest\0"
    "v1alpha3.DeviceConstraint\0v1alpha3.NetworkDeviceData\0v1alpha2.ResourceHandle\0structuredData\0"
    "v1.ScopedResourceSelectorRequirement\0scopeName\0map[v1.QualifiedName]v1.DeviceCapacity\0"
    "map[v1.QualifiedName]v1.DeviceAttribute\0map[v1.ResourceName]v1.NodeAllocatableResource\0"
    "map[v1.ResourceName]v1.NodeAllocatableResourceMapping\0map[string]v1.Counter\0"
    "map[v1beta2.QualifiedName]v1beta2.DeviceCapacity\0map[v1beta2.QualifiedName]v1beta2.DeviceAttribute\0"
    "map[v1.ResourceName]v1beta2.NodeAllocatableResource\0"
    "map[v1.ResourceName]v1beta2.NodeAllocatableResourceMapping\0map[string]v1beta2.Counter\0v1beta1.BasicDevice\0"
    "map[string]v1beta1.Counter\0v1alpha3.BasicDevice\0map[string]v1alpha3.Counter\0"
    "v1alpha1.StorageVersionConditionType\0v1alpha1.ConditionStatus\0v1.LabelSelectorOperator\0"
    "v1.PersistentVolumeClaimConditionType\0v1.VolumeHealthCondition\0v1.ReplicationControllerConditionType\0"
    "v2.PodsMetricSource\0metric\0v2.MetricSourceType\0v2.ObjectMetricSource\0describedObject\0"
    "v2.ExternalMetricSource\0v2.ResourceMetricSource\0v2.ContainerResourceMetricSource\0v2.ScalingPolicySelect\0"
    "v2.HorizontalPodAutoscalerConditionType\0v2.PodsMetricStatus\0current\0v2.ObjectMetricStatus\0"
    "v2.ExternalMetricStatus\0v2.ResourceMetricStatus\0v2.ContainerResourceMetricStatus\0v1.JSONPatch\0v1.PatchType\0"
    "v1.ApplyConfiguration\0v1.NamedRuleWithOperations\0operations\0apiVersions\0v1beta1.JSONPatch\0"
    "v1beta1.PatchType\0v1beta1.ApplyConfiguration\0v1beta1.NamedRuleWithOperations\0v1alpha1.JSONPatch\0"
    "v1alpha1.PatchType\0v1alpha1.ApplyConfiguration\0v1alpha1.NamedRuleWithOperations\0v1alpha2.ResourceRequest\0"
    "v1alpha1.MigrationConditionType\0v1.CustomResourceValidation\0openAPIV3Schema\0v1.CustomResourceSubresources\0"
    "scale\0v1.CustomResourceDefinitionConditionType\0v1.RequestConditionType\0v1alpha3.ShareableSummaryStatus\0"
    "fullyAvailableDevices\0partiallyAvailableDevices\0v1.StatusReason\0v1.ExpressionWarning\0warning\0fieldRef\0"
    "v1beta1.ExpressionWarning\0v1alpha1.ExpressionWarning\0v1.LimitResponseType\0v1.QueuingConfiguration\0queues\0"
    "handSize\0queueLengthLimit\0v1.PriorityLevelConfigurationConditionType\0v1beta3.LimitResponseType\0"
    "v1beta3.QueuingConfiguration\0v1beta3.PriorityLevelConfigurationConditionType\0v1.RuleWithOperations\0"
    "v1.PodFailurePolicyAction\0v1.PodFailurePolicyOnExitCodesRequirement\0v1.StorageMedium\0"
    "v1.PersistentVolumeClaimTemplate\0v1.PodAffinityTerm\0namespaces\0mismatchLabelKeys\0"
    "v1.WeightedPodAffinityTerm\0weight\0podAffinityTerm\0v1.PreferredSchedulingTerm\0preference\0v1.EnvVar\0"
    "valueFrom\0v1.ContainerPort\0hostPort\0v1.EnvFromSource\0prefix\0configMapRef\0v1.LifecycleHandler\0sleep\0"
    "v1.ContainerResizePolicy\0v1.ExecAction\0v1.GRPCAction\0v1.HTTPGetAction\0scheme\0httpHeaders\0"
    "v1.TCPSocketAction\0v1.VolumeMount\0subPath\0subPathExpr\0bindMountOptions\0mountPropagation\0"
    "recursiveReadOnly\0v1.VolumeDevice\0v1.ProcMountType\0v1.Capabilities\0add\0drop\0v1.ContainerRestartRule\0"
    "exitCodes\0v1.LinuxContainerUser\0gid\0v1.ContainerStateRunning\0startedAt\0v1.ContainerStateWaiting\0"
    "v1.ContainerStateTerminated\0signal\0exitCode\0finishedAt\0v1.VolumeMountStatus\0volumeStatus\0"
    "v1.ResourceStatus\0v1.NodeAllocatableMappedResources\0quantity\0v1.NodeAllocatableOverheadResources\0perPod\0"
    "perContainer\0v1.StorageHealthCondition\0accessMode\0v1.LoadBalancerIPMode\0v1beta1.AllCompositeDisruptionMode\0"
    "v1beta1.SingleCompositeDisruptionMode\0v1beta1.CompositeGangSchedulingPolicy\0"
    "v1beta1.CompositeBasicSchedulingPolicy\0v1alpha1.GangSchedulingPolicy\0v1alpha1.BasicSchedulingPolicy\0"
    "v1.ResourcePolicyRule\0clusterScope\0v1.NonResourcePolicyRule\0v1beta3.Subject\0v1beta3.ResourcePolicyRule\0"
    "v1beta3.NonResourcePolicyRule\0v1.ForNode\0v1.ForZone\0v1.NetworkPolicyPeer\0ipBlock\0v1.NetworkPolicyPort\0"
    "endPort\0v1.ExactDeviceRequest\0v1.DeviceAllocationConfiguration\0v1.DeviceRequestAllocationResult\0"
    "consumedCapacity\0v1beta2.ExactDeviceRequest\0v1beta2.DeviceAllocationConfiguration\0"
    "v1beta2.DeviceRequestAllocationResult\0v1beta1.CapacityRequirements\0v1beta1.DeviceAllocationMode\0"
    "v1beta1.DeviceAllocationConfiguration\0v1beta1.DeviceRequestAllocationResult\0v1alpha3.DeviceAllocationMode\0"
    "v1alpha3.FullyQualifiedName\0v1alpha3.DeviceAllocationConfiguration\0v1alpha3.DeviceRequestAllocationResult\0"
    "v1alpha2.StructuredResourceHandle\0vendorClaimParameters\0vendorClassParameters\0v1.NodeSelectorRequirement\0"
    "v1.ScopeSelectorOperator\0v1.DeviceCapacity\0requestPolicy\0v1.DeviceAttribute\0int\0ints\0bools\0strings\0"
    "v1.DeviceCounterConsumption\0counterSet\0v1.NodeAllocatableResource\0v1.NodeAllocatableResourceMapping\0"
    "capacityKey\0allocationMultiplier\0v1.Counter\0v1beta2.DeviceCapacity\0v1beta2.DeviceAttribute\0"
    "v1beta2.DeviceCounterConsumption\0v1beta2.NodeAllocatableResource\0v1beta2.NodeAllocatableResourceMapping\0"
    "v1beta2.Counter\0map[v1beta1.QualifiedName]v1beta1.DeviceCapacity\0"
    "map[v1beta1.QualifiedName]v1beta1.DeviceAttribute\0map[v1.ResourceName]v1beta1.NodeAllocatableResource\0"
    "map[v1.ResourceName]v1beta1.NodeAllocatableResourceMapping\0v1beta1.Counter\0"
    "map[v1alpha3.QualifiedName]resource.Quantity\0map[v1alpha3.QualifiedName]v1alpha3.DeviceAttribute\0"
    "v1alpha3.Counter\0v1alpha2.NamedResourcesAttribute\0intSlice\0stringSlice\0v1.FieldSelectorRequirement\0"
    "v1.VolumeHealthStatusType\0v2.MetricIdentifier\0v2.MetricTarget\0averageValue\0averageUtilization\0"
    "v1.ResourceName\0v2.HPAScalingPolicy\0v2.MetricValueStatus\0v1.ScopeType\0v1alpha2.NamedResourcesRequest\0"
    "v1.JSONSchemaProps\0id\0not\0$ref\0enum\0allOf\0anyOf\0oneOf\0title\0format\0$schema\0example\0maximum\0"
    "minimum\0pattern\0maxItems\0minItems\0nullable\0maxLength\0minLength\0multipleOf\0properties\0definitions\0"
    "uniqueItems\0dependencies\0externalDocs\0maxProperties\0minProperties\0additionalItems\0exclusiveMaximum\0"
    "exclusiveMinimum\0patternProperties\0additionalProperties\0x-kubernetes-map-type\0x-kubernetes-list-type\0"
    "x-kubernetes-validations\0x-kubernetes-int-or-string\0x-kubernetes-list-map-keys\0"
    "x-kubernetes-embedded-resource\0x-kubernetes-preserve-unknown-fields\0v1.CustomResourceSubresourceScale\0"
    "specReplicasPath\0labelSelectorPath\0statusReplicasPath\0v1.CustomResourceSubresourceStatus\0"
    "v1.SelectableField\0jsonPath\0v1.CustomResourceColumnDefinition\0v1alpha3.PartitionTypeStatus\0total\0"
    "attribute\0v1.PodFailurePolicyOnExitCodesOperator\0v1.PodFailurePolicyOnPodConditionsPattern\0v1.KeyToPath\0"
    "v1.VolumeProjection\0podCertificate\0clusterTrustBundle\0serviceAccountToken\0v1.DownwardAPIVolumeFile\0"
    "resourceFieldRef\0v1.EnvVarSource\0fileKeyRef\0secretKeyRef\0configMapKeyRef\0v1.SecretEnvSource\0"
    "v1.ConfigMapEnvSource\0v1.SleepAction\0seconds\0v1.ResourceResizeRestartPolicy\0v1.GRPCProbeMode\0v1.URIScheme\0"
    "v1.HTTPProtocol\0v1.MountPropagationMode\0v1.RecursiveReadOnlyMode\0v1.ContainerRestartRuleAction\0"
    "v1.ContainerRestartRuleOnExitCodes\0v1.VolumeStatus\0resourceID\0v1.StorageHealthStatusType\0"
    "v1.HTTPIngressPath\0backend\0pathType\0v1.IngressPortStatus\0v1.PortStatus\0v1.SubjectKind\0v1.UserSubject\0"
    "v1.GroupSubject\0v1.ServiceAccountSubject\0v1beta3.SubjectKind\0v1beta3.UserSubject\0v1beta3.GroupSubject\0"
    "v1beta3.ServiceAccountSubject\0v1.IPBlock\0cidr\0except\0v1.CapacityRequirements\0v1.DeviceAllocationMode\0"
    "v1.DeviceSubRequest\0v1.AllocationConfigSource\0map[v1.QualifiedName]resource.Quantity\0"
    "v1beta2.CapacityRequirements\0v1beta2.DeviceAllocationMode\0v1beta2.DeviceSubRequest\0"
    "v1beta2.AllocationConfigSource\0map[v1beta2.QualifiedName]resource.Quantity\0"
    "map[v1beta1.QualifiedName]resource.Quantity\0v1beta1.DeviceToleration\0Equal\0v1beta1.DeviceSubRequest\0"
    "v1beta1.AllocationConfigSource\0v1alpha3.DeviceToleration\0v1alpha3.DeviceSubRequest\0"
    "v1alpha3.AllocationConfigSource\0v1.NodeSelectorOperator\0v1.CapacityRequestPolicy\0validRange\0validValues\0"
    "v1.NodeAllocatableMapping\0deviceMultiplier\0capacityMultiplier\0v1.NodeAllocatableOverhead\0v1.QualifiedName\0"
    "v1beta2.CapacityRequestPolicy\0v1beta2.NodeAllocatableMapping\0v1beta2.NodeAllocatableOverhead\0"
    "v1beta2.QualifiedName\0v1beta1.DeviceTaint\0v1beta1.DeviceCapacity\0v1beta1.DeviceAttribute\0"
    "v1beta1.DeviceCounterConsumption\0v1beta1.NodeAllocatableResource\0v1beta1.NodeAllocatableResourceMapping\0"
    "v1alpha3.DeviceAttribute\0v1alpha3.DeviceCounterConsumption\0v1alpha2.NamedResourcesIntSlice\0"
    "v1alpha2.NamedResourcesStringSlice\0v1.FieldSelectorOperator\0v2.MetricTargetType\0v2.HPAScalingPolicyType\0"
    "v1.OperationType\0v1.JSONSchemaURL\0JSON\0float64\0map[string]v1.JSONSchemaProps\0v1.JSONSchemaDefinitions\0"
    "v1.JSONSchemaDependencies\0v1.ExternalDocumentation\0v1.ValidationRules\0rule\0"
    "v1alpha3.ShareableCapacityStatus\0consumed\0available\0v1.SecretProjection\0v1.ConfigMapProjection\0"
    "v1.DownwardAPIProjection\0v1.PodCertificateProjection\0keyPath\0keyType\0userAnnotations\0certificateChainPath\0"
    "credentialBundlePath\0v1.ClusterTrustBundleProjection\0v1.ServiceAccountTokenProjection\0"
    "v1.ObjectFieldSelector\0v1.ResourceFieldSelector\0divisor\0v1.FileKeySelector\0v1.SecretKeySelector\0"
    "v1.ConfigMapKeySelector\0v1.HTTPHeader\0v1.Capability\0v1.ContainerRestartRuleOnExitCodesOperator\0"
    "v1.ImageVolumeStatus\0imageRef\0v1.ResourceHealth\0health\0v1.PathType\0v1.DeviceToleration\0"
    "v1beta2.DeviceToleration\0v1beta1.DeviceTaintEffect\0v1beta1.DeviceTolerationOperator\0"
    "v1alpha3.DeviceTolerationOperator\0v1alpha2.DriverAllocationResult\0vendorRequestParameters\0"
    "v1.CapacityRequestPolicyRange\0step\0v1beta2.CapacityRequestPolicyRange\0v1beta1.CapacityRequestPolicy\0"
    "v1beta1.NodeAllocatableMapping\0v1beta1.NodeAllocatableOverhead\0v1beta1.QualifiedName\0v1.ValidationRule\0"
    "optionalOldSelf\0v1.ResourceHealthStatus\0v1.ResourceID\0v1.DeviceTolerationOperator\0"
    "v1beta2.DeviceTolerationOperator\0v1alpha2.NamedResourcesAllocationResult\0v1beta1.CapacityRequestPolicyRange\0"
    "v1.FieldValueErrorReason\0";

const kube_field builtin_fields[] = {
    F(15,3,117,143,2), F(19,4,110,144,2), F(24,6,108,145,2), F(31,8,115,144,2), F(40,9,110,144,2),
    F(50,10,102,146,2), F(61,10,103,147,2), F(72,11,97,145,2), F(84,12,103,144,2), F(97,13,109,148,2),
    F(111,15,111,149,2), F(127,15,114,144,2), ROW(143,17,99,150,0,30,33,0), ROW(143,17,99,150,2,34,37,0),
    F(161,17,100,150,3), F(179,26,100,147,3), F(213,4,107,144,2), F(218,4,115,151,0), F(223,6,115,152,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,153,0), F(223,6,115,154,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,155,0), F(223,6,115,156,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(273,5,114,157,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(288,4,116,144,2), F(293,5,99,158,2), F(299,6,97,144,2),
    F(306,6,114,144,2), F(313,6,115,159,3), F(320,6,115,160,0), F(327,7,109,144,2), F(335,7,114,161,3),
    F(230,8,109,0,0), F(343,9,101,162,0), F(239,10,97,144,2), F(353,13,108,163,0), F(367,14,102,163,0),
    F(382,14,105,161,0), F(397,17,114,144,0), F(415,18,114,144,0), F(213,4,107,144,2), F(434,4,110,144,2),
    F(288,4,116,144,2), F(299,6,97,144,2), F(306,6,114,144,2), F(313,6,115,164,3), F(335,7,114,161,3),
    F(230,8,109,0,0), F(343,9,101,162,0), F(439,9,114,161,0), F(239,10,97,144,2), F(449,15,100,158,2),
    F(465,16,100,160,0), F(397,17,114,144,2), F(482,19,114,144,2), F(502,23,100,163,0), F(526,24,100,163,0),
    F(213,4,107,144,2), F(218,4,115,165,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2),
    F(218,4,115,166,0), F(223,6,115,167,0), F(230,8,109,0,0), F(239,10,97,144,2), F(579,4,100,168,2),
    F(213,4,107,144,2), F(288,4,116,169,2), F(230,8,109,0,0), F(584,9,105,170,3), F(239,10,97,144,2),
    F(594,10,115,145,2), F(213,4,107,144,2), F(616,6,116,161,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(213,4,107,144,2), F(218,4,115,171,0), ROW(223,6,115,172,0,37,37,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(213,4,107,144,2), F(218,4,115,173,0), F(223,6,115,174,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(213,4,107,144,2), F(218,4,115,175,0), F(223,6,115,176,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(213,4,107,144,2), F(218,4,115,177,0), F(223,6,115,178,0), F(230,8,109,0,0), F(239,10,97,144,2),
    ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,179,0,37,37,0), ROW(223,6,115,180,0,37,37,0),
    ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0), F(213,4,107,144,2), F(230,8,109,0,0),
    F(239,10,97,144,2), F(697,13,100,181,3), ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,182,0,37,37,0),
    ROW(223,6,115,183,0,37,37,0), ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0),
    ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,184,0,37,37,0), ROW(223,6,115,185,0,37,37,0),
    ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,36,36,0),
    ROW(218,4,115,186,0,36,36,0), ROW(223,6,115,187,0,36,36,0), ROW(230,8,109,0,0,36,36,0),
    ROW(239,10,97,144,2,36,36,0), ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,188,0,37,37,0),
    ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,37,37,0),
    ROW(218,4,115,189,0,37,37,0), ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0),
    ROW(213,4,107,144,2,36,36,0), ROW(218,4,115,190,0,36,36,0), ROW(230,8,109,0,0,36,36,0),
    ROW(239,10,97,144,2,36,36,0), ROW(213,4,107,144,2,35,35,0), ROW(218,4,115,191,0,35,35,0),
    ROW(230,8,109,0,0,35,35,0), ROW(239,10,97,144,2,35,35,0), F(213,4,107,144,2), F(218,4,115,192,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(579,4,100,145,2), F(213,4,107,144,2), F(230,8,109,0,0),
    F(584,9,105,170,3), F(239,10,97,144,2), F(861,10,98,168,2), F(213,4,107,144,2), F(218,4,115,193,0),
    F(223,6,115,194,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(898,7,115,195,2),
    F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,196,0,33,37,0),
    ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0), ROW(213,4,107,144,2,31,36,0),
    ROW(218,4,115,197,0,31,36,0), ROW(230,8,109,0,0,31,36,0), ROW(239,10,97,144,2,31,36,0),
    ROW(213,4,107,144,2,30,32,0), ROW(218,4,115,198,0,30,32,0), ROW(230,8,109,0,0,30,32,0),
    ROW(239,10,97,144,2,30,32,0), F(213,4,107,144,2), F(218,4,115,199,0), F(223,6,115,200,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,201,0), F(223,6,115,202,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,203,0), F(223,6,115,204,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,205,0), F(223,6,115,206,0), F(230,8,109,0,0),
    F(239,10,97,144,2), ROW(213,4,107,144,2,30,31,0), ROW(218,4,115,207,0,30,31,0), ROW(223,6,115,208,0,30,31,0),
    ROW(230,8,109,0,0,30,31,0), ROW(239,10,97,144,2,30,31,0), F(213,4,107,144,2), F(218,4,115,209,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,210,0), F(223,6,115,211,0),
    F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(273,5,114,157,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(1073,15,97,212,3), ROW(213,4,107,144,2,34,37,0), ROW(218,4,115,213,0,34,37,0),
    ROW(230,8,109,0,0,34,37,0), ROW(239,10,97,144,2,34,37,0), ROW(213,4,107,144,2,33,37,0),
    ROW(218,4,115,214,0,33,37,0), ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0),
    ROW(213,4,107,144,2,32,37,0), ROW(218,4,115,215,0,32,37,0), ROW(230,8,109,0,0,32,37,0),
    ROW(239,10,97,144,2,32,37,0), ROW(213,4,107,144,2,31,33,0), ROW(218,4,115,216,0,31,33,0),
    ROW(230,8,109,0,0,31,33,0), ROW(239,10,97,144,2,31,33,0), F(213,4,107,144,2), F(230,8,109,0,0),
    F(1180,8,116,217,0), F(239,10,97,144,2), F(213,4,107,144,2), F(1204,7,114,218,0), F(230,8,109,0,0),
    F(1212,8,115,219,2), F(239,10,97,144,2), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,220,0,33,37,0),
    ROW(223,6,115,221,0,33,37,0), ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0),
    ROW(213,4,107,144,2,31,36,0), ROW(218,4,115,222,0,31,36,0), ROW(223,6,115,223,0,31,36,0),
    ROW(230,8,109,0,0,31,36,0), ROW(239,10,97,144,2,31,36,0), ROW(213,4,107,144,2,30,32,0),
    ROW(218,4,115,224,0,30,32,0), ROW(223,6,115,225,0,30,32,0), ROW(230,8,109,0,0,30,32,0),
    ROW(239,10,97,144,2,30,32,0), F(213,4,107,144,2), F(218,4,115,226,0), F(223,6,115,227,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,228,0), F(223,6,115,229,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,230,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(213,4,107,144,2), F(1339,7,104,144,0), F(230,8,109,0,0), F(1347,8,111,231,3), F(239,10,97,144,2),
    F(1356,10,115,232,3), F(213,4,107,144,2), F(230,8,109,0,0), F(239,10,97,144,2), F(1383,10,112,145,2),
    F(1394,11,112,144,0), F(1406,12,109,233,2), F(1419,13,114,234,3), F(1433,17,97,235,2), F(1451,17,118,236,3),
    F(1469,20,97,170,3), F(213,4,107,144,2), F(218,4,115,237,0), F(223,6,115,238,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(1523,5,112,239,0), F(230,8,109,0,0), F(1529,9,101,240,0),
    F(239,10,97,144,2), F(1539,11,97,241,0), F(213,4,107,144,2), F(218,4,115,242,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(1585,5,118,158,0), F(230,8,109,0,0), F(239,10,97,144,2),
    F(1591,11,100,144,2), F(1603,13,103,170,2), F(1617,16,112,243,3), ROW(213,4,107,144,2,34,37,0),
    ROW(218,4,115,244,0,34,37,0), ROW(223,6,115,245,0,34,37,0), ROW(230,8,109,0,0,34,37,0),
    ROW(239,10,97,144,2,34,37,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,246,0,33,37,0),
    ROW(223,6,115,247,0,33,37,0), ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0),
    ROW(213,4,107,144,2,32,37,0), ROW(218,4,115,248,0,32,37,0), ROW(223,6,115,249,0,32,37,0),
    ROW(230,8,109,0,0,32,37,0), ROW(239,10,97,144,2,32,37,0), ROW(213,4,107,144,2,31,33,0),
    ROW(218,4,115,250,0,31,33,0), ROW(223,6,115,251,0,31,33,0), ROW(230,8,109,0,0,31,33,0),
    ROW(239,10,97,144,2,31,33,0), ROW(213,4,107,144,2,30,30,0), ROW(218,4,115,252,0,30,30,0),
    ROW(223,6,115,253,0,30,30,0), ROW(230,8,109,0,0,30,30,0), ROW(239,10,97,144,2,30,30,0),
    ROW(213,4,107,144,2,30,30,0), ROW(230,8,109,0,0,30,30,0), ROW(239,10,97,144,2,30,30,0),
    ROW(1764,10,100,144,0,30,30,0), ROW(1775,13,112,254,3,30,30,0), ROW(1789,13,115,255,3,30,30,0),
    ROW(1803,20,115,170,3,30,30,0), F(213,4,107,144,2), F(218,4,115,256,0), F(223,6,115,257,0), F(230,8,109,0,0),
    F(239,10,97,144,2), ROW(213,4,107,144,2,34,37,0), ROW(218,4,115,258,0,34,37,0), ROW(230,8,109,0,0,34,37,0),
    ROW(239,10,97,144,2,34,37,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,259,0,33,37,0),
    ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0), ROW(213,4,107,144,2,32,37,0),
    ROW(218,4,115,260,0,32,37,0), ROW(230,8,109,0,0,32,37,0), ROW(239,10,97,144,2,32,37,0),
    ROW(213,4,107,144,2,31,33,0), ROW(218,4,115,261,0,31,33,0), ROW(230,8,109,0,0,31,33,0),
    ROW(239,10,97,144,2,31,33,0), ROW(213,4,107,144,2,30,30,0), ROW(230,8,109,0,0,30,30,0),
    ROW(1948,8,110,144,2,30,30,0), ROW(239,10,97,144,2,30,30,0), ROW(1764,10,100,144,0,30,30,0),
    ROW(1957,14,110,262,3,30,30,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,263,0,33,37,0),
    ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0), ROW(213,4,107,144,2,32,37,0),
    ROW(218,4,115,264,0,32,37,0), ROW(230,8,109,0,0,32,37,0), ROW(239,10,97,144,2,32,37,0),
    ROW(213,4,107,144,2,31,31,0), ROW(218,4,115,265,0,31,31,0), ROW(230,8,109,0,0,31,31,0),
    ROW(239,10,97,144,2,31,31,0), F(2061,3,116,170,2), F(213,4,107,144,2), F(2065,5,115,170,2),
    F(2071,6,115,170,2), F(2078,6,115,170,2), F(2085,7,99,233,0), F(2093,9,99,144,2), F(239,10,97,144,2),
    F(213,4,107,144,2), F(2121,7,115,266,2), F(230,8,109,0,0), F(239,10,97,144,2), F(2129,16,105,267,2),
    F(2146,28,97,170,3), F(213,4,107,144,2), F(218,4,115,268,0), F(223,6,115,269,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(213,4,107,144,2), F(230,8,109,0,0), F(239,10,97,144,2), F(2218,10,99,270,2),
    ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,271,0,37,37,0), ROW(223,6,115,272,0,37,37,0),
    ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,36,37,0),
    ROW(218,4,115,273,0,36,37,0), ROW(223,6,115,274,0,36,37,0), ROW(230,8,109,0,0,36,37,0),
    ROW(239,10,97,144,2,36,37,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,275,0,33,37,0),
    ROW(223,6,115,276,0,35,37,0), ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0),
    ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,277,0,37,37,0), ROW(223,6,115,278,0,37,37,0),
    ROW(230,8,109,0,0,37,37,0), ROW(239,10,97,144,2,37,37,0), F(213,4,107,144,2), F(2341,4,112,144,2),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,279,0), F(223,6,115,280,0), F(230,8,109,0,0),
    F(239,10,97,144,2), F(2061,3,116,170,2), F(213,4,107,144,2), F(2065,5,115,170,2), F(2071,6,115,170,2),
    F(2078,6,115,170,2), F(2093,9,99,144,2), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,281,0),
    F(223,6,115,282,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,37,37,0),
    ROW(218,4,115,283,0,37,37,0), ROW(223,6,115,284,0,37,37,0), ROW(230,8,109,0,0,37,37,0),
    ROW(239,10,97,144,2,37,37,0), F(213,4,107,144,2), F(223,6,115,285,0), F(230,8,109,0,0), F(239,10,97,144,2),
    ROW(213,4,107,144,2,30,32,0), ROW(223,6,115,286,0,30,32,0), ROW(230,8,109,0,0,30,32,0),
    ROW(239,10,97,144,2,30,32,0), ROW(213,4,107,144,2,30,31,0), ROW(223,6,115,287,0,30,31,0),
    ROW(230,8,109,0,0,30,31,0), ROW(239,10,97,144,2,30,31,0), F(213,4,107,144,2), F(2549,8,99,288,3),
    F(230,8,109,0,0), F(239,10,97,144,2), F(2558,12,110,289,3), F(2571,16,115,144,0), F(2588,17,109,288,3),
    ROW(213,4,107,144,2,37,37,0), ROW(218,4,115,290,0,37,37,0), ROW(230,8,109,0,0,37,37,0),
    ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,291,0,33,37,0),
    ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0), ROW(213,4,107,144,2,30,36,0),
    ROW(218,4,115,292,0,30,36,0), ROW(230,8,109,0,0,30,36,0), ROW(239,10,97,144,2,30,36,0), F(579,4,100,293,0),
    F(213,4,107,144,2), F(230,8,109,0,0), F(2727,8,114,147,0), F(239,10,97,144,2), F(213,4,107,144,2),
    F(218,4,115,294,0), F(223,6,115,295,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2),
    F(218,4,115,296,0), F(223,6,115,297,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,31,31,0),
    ROW(218,4,115,298,0,31,31,0), ROW(223,6,115,299,0,31,31,0), ROW(230,8,109,0,0,31,31,0),
    ROW(239,10,97,144,2,31,31,0), ROW(213,4,107,144,2,30,30,0), ROW(218,4,115,300,0,30,30,0),
    ROW(223,6,115,301,0,30,30,0), ROW(230,8,109,0,0,30,30,0), ROW(239,10,97,144,2,30,30,0), F(213,4,107,144,2),
    F(218,4,115,302,0), F(223,6,115,303,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,37,37,0),
    ROW(218,4,115,304,0,37,37,0), ROW(223,6,115,305,0,37,37,0), ROW(230,8,109,0,0,37,37,0),
    ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,35,37,0), ROW(218,4,115,306,0,35,37,0),
    ROW(223,6,115,307,0,35,37,0), ROW(230,8,109,0,0,35,37,0), ROW(239,10,97,144,2,35,37,0),
    ROW(213,4,107,144,2,34,34,0), ROW(218,4,115,308,0,34,34,0), ROW(223,6,115,309,0,34,34,0),
    ROW(230,8,109,0,0,34,34,0), ROW(239,10,97,144,2,34,34,0), F(213,4,107,144,2), F(1523,5,112,310,2),
    F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,311,0), F(223,6,115,312,0), F(230,8,109,0,0),
    F(239,10,97,144,2), ROW(213,4,107,144,2,34,37,0), ROW(218,4,115,313,0,34,37,0), ROW(230,8,109,0,0,34,37,0),
    ROW(239,10,97,144,2,34,37,0), ROW(213,4,107,144,2,33,37,0), ROW(218,4,115,314,0,33,37,0),
    ROW(230,8,109,0,0,33,37,0), ROW(239,10,97,144,2,33,37,0), ROW(213,4,107,144,2,32,37,0),
    ROW(218,4,115,315,0,32,37,0), ROW(230,8,109,0,0,32,37,0), ROW(239,10,97,144,2,32,37,0),
    ROW(213,4,107,144,2,31,33,0), ROW(218,4,115,316,0,31,33,0), ROW(230,8,109,0,0,31,33,0),
    ROW(239,10,97,144,2,31,33,0), ROW(213,4,107,144,2,30,30,0), ROW(218,4,115,317,0,30,30,0),
    ROW(230,8,109,0,0,30,30,0), ROW(239,10,97,144,2,30,30,0), ROW(213,4,107,144,2,34,37,0),
    ROW(230,8,109,0,0,34,37,0), ROW(239,10,97,144,2,34,37,0), ROW(1764,10,100,144,0,34,37,0),
    ROW(1383,10,112,145,2,34,37,0), ROW(213,4,107,144,2,31,36,0), ROW(230,8,109,0,0,31,36,0),
    ROW(239,10,97,144,2,31,36,0), ROW(1764,10,100,144,0,31,36,0), ROW(1383,10,112,145,2,31,36,0),
    ROW(213,4,107,144,2,30,34,0), ROW(230,8,109,0,0,30,34,0), ROW(239,10,97,144,2,30,34,0),
    ROW(1764,10,100,144,0,30,34,0), ROW(1383,10,112,145,2,30,34,0), F(213,4,107,144,2), F(218,4,115,318,0),
    F(223,6,115,319,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,320,0),
    F(223,6,115,321,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,322,0),
    F(223,6,115,323,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,36,37,0),
    ROW(218,4,115,324,0,36,37,0), ROW(230,8,109,0,0,36,37,0), ROW(239,10,97,144,2,36,37,0),
    ROW(213,4,107,144,2,34,37,0), ROW(218,4,115,325,0,34,37,0), ROW(230,8,109,0,0,34,37,0),
    ROW(239,10,97,144,2,34,37,0), ROW(213,4,107,144,2,32,37,0), ROW(218,4,115,326,0,32,37,0),
    ROW(230,8,109,0,0,32,37,0), ROW(239,10,97,144,2,32,37,0), ROW(213,4,107,144,2,30,30,0),
    ROW(230,8,109,0,0,30,30,0), ROW(3464,9,115,170,2,30,30,0), ROW(239,10,97,144,2,30,30,0),
    ROW(3474,13,103,327,3,30,30,0), ROW(3488,14,100,328,2,30,30,0), ROW(213,4,107,144,2,30,30,0),
    ROW(3536,7,102,329,2,30,30,0), ROW(230,8,109,0,0,30,30,0), ROW(239,10,97,144,2,30,30,0),
    ROW(3474,13,103,254,3,30,30,0), ROW(3544,16,118,330,2,30,30,0), F(213,4,107,144,2), F(218,4,115,331,0),
    F(223,6,115,297,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,37,37,0),
    ROW(218,4,115,332,0,37,37,0), ROW(223,6,115,333,0,37,37,0), ROW(230,8,109,0,0,37,37,0),
    ROW(239,10,97,144,2,37,37,0), ROW(213,4,107,144,2,35,37,0), ROW(218,4,115,334,0,35,37,0),
    ROW(223,6,115,335,0,35,37,0), ROW(230,8,109,0,0,35,37,0), ROW(239,10,97,144,2,35,37,0),
    ROW(213,4,107,144,2,30,34,0), ROW(218,4,115,336,0,30,34,0), ROW(223,6,115,337,0,30,34,0),
    ROW(230,8,109,0,0,30,34,0), ROW(239,10,97,144,2,30,34,0), F(213,4,107,144,2), F(218,4,115,338,0),
    F(223,6,115,339,0), F(230,8,109,0,0), F(239,10,97,144,2), F(213,4,107,144,2), F(218,4,115,340,0),
    F(223,6,115,341,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,36,37,0),
    ROW(218,4,115,342,0,36,37,0), ROW(223,6,115,343,3,36,37,0), ROW(230,8,109,0,0,36,37,0),
    ROW(239,10,97,144,2,36,37,0), F(213,4,107,144,2), F(218,4,115,344,0), F(223,6,115,345,0), F(230,8,109,0,0),
    F(239,10,97,144,2), ROW(213,4,107,144,2,30,33,0), ROW(218,4,115,346,0,30,33,0), ROW(223,6,115,347,0,30,33,0),
    ROW(230,8,109,0,0,30,33,0), ROW(239,10,97,144,2,30,33,0), ROW(213,4,107,144,2,30,31,0),
    ROW(218,4,115,348,0,30,31,0), ROW(223,6,115,349,0,30,31,0), ROW(230,8,109,0,0,30,31,0),
    ROW(239,10,97,144,2,30,31,0), F(213,4,107,144,2), F(218,4,115,350,0), F(223,6,115,351,0), F(230,8,109,0,0),
    F(239,10,97,144,2), ROW(213,4,107,144,2,30,31,0), ROW(218,4,115,352,0,30,31,0), ROW(223,6,115,353,0,30,31,0),
    ROW(230,8,109,0,0,30,31,0), ROW(239,10,97,144,2,30,31,0), F(213,4,107,144,2), F(230,8,109,0,0),
    F(3995,8,119,354,2), F(239,10,97,144,2), ROW(213,4,107,144,2,36,37,0), ROW(218,4,115,355,0,36,37,0),
    ROW(230,8,109,0,0,36,37,0), ROW(239,10,97,144,2,36,37,0), ROW(213,4,107,144,2,34,37,0),
    ROW(218,4,115,356,0,34,37,0), ROW(230,8,109,0,0,34,37,0), ROW(239,10,97,144,2,34,37,0),
    ROW(213,4,107,144,2,32,37,0), ROW(218,4,115,357,0,32,37,0), ROW(230,8,109,0,0,32,37,0),
    ROW(239,10,97,144,2,32,37,0), F(213,4,107,144,2), F(230,8,109,0,0), F(3995,8,119,358,2), F(239,10,97,144,2),
    F(213,4,107,144,2), F(218,4,115,359,0), F(230,8,109,0,0), F(239,10,97,144,2), ROW(213,4,107,144,2,30,33,0),
    ROW(218,4,115,360,0,30,33,0), ROW(230,8,109,0,0,30,33,0), ROW(239,10,97,144,2,30,33,0),
    ROW(213,4,107,144,2,30,31,0), ROW(218,4,115,361,0,30,31,0), ROW(230,8,109,0,0,30,31,0),
    ROW(239,10,97,144,2,30,31,0), F(15,3,0,0,0), F(4327,7,115,170,3), F(4335,8,115,289,3), F(1180,8,116,217,0),
    F(4344,9,109,144,3), ROW(1356,10,115,364,3,37,37,0), F(4354,11,99,158,3), F(4366,11,112,158,3),
    F(4378,12,98,158,3), F(4391,13,115,365,3), F(4405,14,99,366,3), F(4420,14,109,170,3), F(4435,16,109,158,3),
    F(4452,16,112,367,3), F(4469,20,98,158,3), F(4490,20,112,368,3), F(4511,21,97,147,3), F(4533,23,116,158,3),
    F(4570,5,114,158,3), F(4576,6,97,158,2), F(4583,6,102,158,2), F(4590,9,115,163,3), F(4600,9,115,158,2),
    F(2218,10,99,369,2), F(4610,11,116,158,3), F(4622,13,102,144,3), F(4636,14,99,163,3), F(4651,16,99,144,2),
    F(4668,23,117,370,3), F(4703,2,111,371,3), F(4706,7,104,170,2), F(4714,7,104,170,2), F(4722,7,118,372,2),
    F(4730,8,97,373,3), F(4739,8,104,144,2), F(1948,8,110,144,2), F(1347,8,111,374,2), F(4748,8,112,158,3),
    F(4757,9,100,375,3), F(4767,9,100,376,2), F(4777,9,104,170,3), ROW(4787,9,114,377,3,32,37,0),
    F(4797,9,115,144,2), F(4807,10,99,378,0), F(4818,11,104,379,2), F(4830,11,104,170,2), F(4842,11,116,380,2),
    ROW(4854,11,119,381,3,35,35,0), F(4866,12,110,382,2), F(4879,13,114,383,2), F(4893,13,115,144,2),
    F(4907,14,105,378,2), F(4922,14,114,384,2), F(4937,14,114,385,2), F(4952,14,115,144,2), F(4967,15,115,386,2),
    ROW(4983,15,115,387,3,36,37,0), F(4999,15,115,388,3), ROW(5015,16,104,144,3,34,37,0), F(2129,16,105,389,2),
    F(1617,16,112,243,3), F(5032,16,114,144,3), F(5049,17,112,144,2), F(5067,17,115,170,3), F(5085,18,101,170,3),
    ROW(5104,18,101,390,2,37,37,0), F(5123,18,115,144,2), F(5142,19,101,391,2), F(4511,21,97,147,3),
    F(5162,21,115,170,3), F(5184,25,116,392,2), F(2146,28,97,170,3), F(5210,29,116,147,3), F(5253,5,112,393,2),
    F(5259,5,112,144,2), F(5265,6,104,144,2), F(5272,6,112,394,2), F(306,6,114,144,2), F(5279,6,114,395,2),
    F(5286,7,104,396,2), F(327,7,109,144,2), F(5294,8,113,397,2), ROW(4787,9,114,377,3,35,37,0),
    F(4590,9,115,163,3), F(2218,10,99,398,2), ROW(5303,12,118,399,2,37,37,0), F(5316,17,99,400,2),
    F(5334,17,110,144,2), ROW(5352,18,97,374,2,35,37,0), ROW(5371,18,111,147,2,33,37,0), F(5390,21,105,400,2),
    F(5412,21,114,401,2), F(5434,26,101,400,2), ROW(5461,27,101,402,3,34,37,0), ROW(5489,36,110,403,2,36,36,0),
    ROW(5489,36,110,404,2,37,37,0), F(5538,6,116,405,2), F(5545,7,112,144,2), F(5553,8,112,146,2),
    F(5562,10,101,144,2), F(5573,10,112,144,2), F(5584,12,99,406,3), F(5597,13,117,170,2),
    ROW(5611,19,112,407,3,37,37,0), F(5253,5,112,408,2), F(5645,6,99,409,3), F(5652,6,105,410,2),
    F(2549,8,99,374,2), ROW(5659,8,102,411,3,31,37,0), F(5668,8,110,412,0), F(5677,9,97,413,2),
    F(2218,10,99,414,2), F(5687,11,97,374,2), F(5699,12,118,415,2), F(5712,15,100,416,0), F(5728,15,114,417,2),
    F(5744,15,118,418,2), ROW(5760,16,100,233,2,35,37,0), F(293,5,99,158,2), F(5798,16,108,162,0),
    F(5830,4,104,144,2), F(5835,9,99,144,2), F(15,3,117,143,2), F(213,4,107,144,2), F(19,4,110,144,2),
    F(5864,9,102,144,2), F(40,9,110,144,2), F(239,10,97,144,2), F(127,15,114,144,2), F(293,5,99,158,0),
    F(5798,16,108,162,0), ROW(5916,8,115,420,3,31,37,0), F(5925,9,114,162,3), F(5935,11,97,162,3),
    F(5947,14,104,144,3), ROW(5962,15,112,144,3,31,37,0), F(5978,16,108,158,3), F(5995,20,108,158,3),
    F(6029,8,114,158,2), F(6029,8,114,158,0), F(4335,8,115,144,2), F(6106,7,100,422,0),
    ROW(6131,13,115,423,2,37,37,0), F(4327,7,115,170,3), F(6160,8,115,144,0), F(6169,8,116,144,3),
    F(6178,11,106,424,0), F(6190,17,99,425,2), F(6208,22,102,158,3), F(6231,23,115,147,3), F(6255,26,115,158,3),
    F(4576,6,97,426,2), F(6299,16,108,163,3), F(6316,18,108,163,3), F(6350,3,116,427,2), F(273,5,114,428,2),
    F(6354,14,100,429,3), F(6369,16,105,144,3), F(6403,12,108,430,0), F(288,4,116,431,2), F(1523,5,112,432,2),
    F(4335,8,115,382,2), F(6431,9,99,144,2), F(6441,10,99,233,2), F(6452,10,105,433,2), F(6463,11,101,233,2),
    F(6475,12,101,144,2), F(6488,14,105,434,3), F(6503,14,108,144,2), F(6518,15,115,435,2), F(6534,17,108,144,3),
    F(6552,19,104,158,2), F(6572,19,116,144,3), F(6592,21,101,436,2), F(6614,21,105,437,3), F(6636,21,115,438,3),
    F(6658,24,108,233,2), F(6683,24,112,170,2), F(6708,29,97,170,3), F(2218,10,99,439,2), F(6403,12,108,440,0),
    ROW(616,6,116,441,0,37,37,0), ROW(2218,10,99,439,2,37,37,0), ROW(6801,10,114,442,2,37,37,0),
    ROW(6812,10,114,443,2,37,37,0), ROW(6823,16,116,444,2,37,37,0), ROW(5371,18,111,147,3,37,37,0),
    F(213,4,107,144,2), F(6857,6,100,233,2), F(239,10,97,144,2), F(6864,13,112,445,3), F(6878,16,111,170,3),
    F(6895,17,112,446,3), F(6913,18,103,147,3), ROW(6932,48,105,170,3,32,37,0), ROW(4748,8,112,158,3,37,37,0),
    ROW(4854,11,119,447,3,37,37,0), ROW(7002,14,100,448,3,37,37,0), ROW(4937,14,114,449,2,37,37,0),
    ROW(1617,16,112,450,3,37,37,0), ROW(7017,16,115,451,0,37,37,0), ROW(5049,17,112,144,2,37,37,0),
    ROW(7034,21,115,452,3,37,37,0), ROW(7056,27,112,144,3,37,37,0), ROW(2218,10,99,439,2,37,37,0),
    ROW(5412,21,114,453,2,37,37,0), ROW(4748,8,112,158,3,37,37,0), ROW(4854,11,119,454,3,37,37,0),
    ROW(7002,14,100,455,3,37,37,0), ROW(4937,14,114,456,2,37,37,0), ROW(1617,16,112,457,3,37,37,0),
    ROW(7017,16,115,458,0,37,37,0), ROW(5049,17,112,144,2,37,37,0), ROW(7034,21,115,459,3,37,37,0),
    ROW(7056,27,112,144,3,37,37,0), ROW(2218,10,99,439,2,37,37,0), ROW(5412,21,114,460,2,37,37,0),
    ROW(4748,8,112,158,3,36,36,0), ROW(7002,14,100,461,3,36,36,7175), ROW(4937,14,114,462,2,36,36,0),
    ROW(7017,16,115,463,0,36,36,0), ROW(5049,17,112,144,2,36,36,0), ROW(7179,19,112,464,1,36,36,0),
    ROW(7034,21,115,465,3,36,36,0), ROW(2218,10,99,439,2,36,36,0), ROW(5412,21,114,466,2,36,36,0),
    ROW(7244,13,99,467,3,37,37,0), ROW(7258,17,112,468,0,37,37,0), ROW(7276,26,99,469,2,37,37,0),
    ROW(7244,13,99,470,3,37,37,0), ROW(7258,17,112,471,0,37,37,0), ROW(7276,26,99,472,2,37,37,0),
    ROW(7244,13,99,473,3,36,36,0), ROW(7258,17,112,474,0,36,36,0), ROW(7369,9,112,475,0,35,35,0),
    ROW(7244,13,99,476,3,35,35,0), F(7396,12,115,170,3), F(7409,13,102,477,3), F(7423,13,116,478,2),
    F(7437,14,97,170,3), F(7452,14,112,170,3), F(7467,15,115,170,3), F(7483,17,114,170,3), F(7501,20,118,479,2),
    ROW(7522,28,115,170,3,35,37,0), ROW(7551,29,112,170,3,36,37,0), ROW(7581,34,110,147,3,33,37,0),
    F(4335,8,115,289,1), F(1180,8,116,217,0), F(7633,14,117,480,0), F(7648,15,109,158,2), F(7664,20,114,158,3),
    F(2218,10,99,481,2), F(7704,11,110,158,0), F(7716,14,99,158,3), F(7731,15,110,158,2), F(7747,17,110,158,2),
    F(7765,18,110,158,0), F(5371,18,111,147,2), F(7784,22,99,158,0), F(7807,22,100,158,0), F(7830,22,117,158,2),
    ROW(7870,9,112,483,3,33,37,0), ROW(7870,9,112,484,3,31,36,0), ROW(7870,9,112,485,3,30,32,0),
    F(50,10,102,486,2), F(5253,5,112,487,2), F(2218,10,99,488,2), F(7979,5,103,144,2), F(7985,7,115,489,3),
    F(7993,7,118,144,2), F(8001,8,99,421,2), F(8010,15,118,158,0), F(8026,20,103,158,0), F(8047,21,105,170,2),
    F(2218,10,99,490,2), F(8107,6,112,170,2), F(6029,8,114,158,3), F(4335,8,115,289,1), F(5916,8,115,491,0),
    F(1180,8,116,217,0), F(7648,15,109,158,2), F(7664,20,114,158,3), F(8114,23,112,158,3), F(6029,8,114,158,2),
    F(2218,10,99,492,2), F(8158,13,114,158,2), F(7716,14,99,158,3), F(8172,15,117,158,2), F(8188,17,97,158,2),
    F(5371,18,111,147,2), ROW(8206,19,116,158,3,33,37,0), F(8226,19,117,158,2), F(273,5,114,493,2),
    F(8264,18,109,158,0), F(8283,19,100,494,3), F(8303,26,112,495,0), F(2218,10,99,496,2),
    ROW(273,5,114,497,2,30,31,0), ROW(8264,18,109,158,0,30,31,0), ROW(8283,19,100,498,3,30,31,0),
    ROW(8303,26,112,499,0,30,31,0), ROW(2218,10,99,500,2,30,31,0), F(8416,6,108,501,0), F(6029,8,114,158,3),
    F(4335,8,115,289,1), F(1180,8,116,217,0), F(7648,15,109,158,2), F(6029,8,114,158,0), F(2218,10,99,502,2),
    F(8158,13,114,158,2), F(8188,17,97,158,2), F(5371,18,111,147,2), ROW(8206,19,116,158,3,33,37,0),
    F(8461,20,102,158,2), F(8501,20,99,503,2), ROW(5645,6,99,504,2,34,37,0), ROW(8541,9,115,505,2,34,37,0),
    ROW(8551,20,101,144,3,34,37,0), ROW(5645,6,99,506,2,33,37,0), ROW(8541,9,115,507,2,33,37,0),
    ROW(8551,20,101,144,3,34,37,0), ROW(5645,6,99,508,2,32,37,0), ROW(8541,9,115,509,2,32,37,0),
    ROW(8551,20,101,144,3,34,37,0), ROW(5645,6,99,510,2,31,33,0), ROW(8541,9,115,511,2,31,33,0),
    ROW(1789,13,115,255,3,31,31,0), F(218,4,115,153,0), F(230,8,109,0,0), F(213,4,107,144,0), F(19,4,110,144,0),
    F(8675,8,97,144,0), ROW(8703,5,99,233,2,33,37,0), ROW(2218,10,99,439,2,33,37,0), ROW(8703,5,99,233,2,31,36,0),
    ROW(2218,10,99,439,2,31,36,0), ROW(8703,5,99,233,2,30,32,0), ROW(2218,10,99,439,2,30,32,0),
    F(8851,8,111,513,3), F(6029,8,114,158,3), F(4335,8,115,289,1), F(1180,8,116,217,0), F(8860,11,115,144,0),
    F(7633,14,117,514,0), F(7648,15,109,158,2), F(8872,19,112,515,2), F(7664,20,114,158,3), F(8892,20,118,516,2),
    F(8913,36,112,517,3), F(6029,8,114,158,0), F(2218,10,99,518,2), F(8158,13,114,158,2), F(7716,14,99,158,3),
    F(8971,14,117,144,2), F(8986,15,99,158,2), F(9002,15,99,144,2), F(8172,15,117,158,2), F(8188,17,97,158,0),
    F(5371,18,111,147,2), F(9037,5,116,144,2), F(9043,9,97,233,2), F(9074,4,117,519,0), F(9079,5,101,144,2),
    F(9043,9,97,233,2), F(9085,13,97,170,2), F(9119,10,99,144,2), F(1383,10,112,520,3), F(9142,8,112,521,2),
    F(4842,11,116,380,2), F(4866,12,110,382,2), F(9043,9,97,233,0), ROW(9239,12,97,523,2,37,37,0),
    F(9252,14,98,524,1), F(9267,17,101,147,1), F(9037,5,116,144,0), F(9307,19,101,163,0), F(9363,6,101,527,2),
    F(9370,7,105,528,2), F(9378,11,112,289,0), F(9390,11,112,529,2), ROW(9443,7,100,530,0,34,37,0),
    ROW(9443,7,100,531,2,34,37,0), ROW(9474,10,97,532,3,34,37,0), ROW(9485,11,114,533,2,34,37,0),
    ROW(9443,7,100,534,0,33,37,0), ROW(9443,7,100,535,2,33,33,0), ROW(9443,7,100,536,2,34,37,0),
    ROW(9474,10,97,537,3,33,37,0), ROW(9485,11,114,538,2,33,37,0), ROW(9443,7,100,539,0,32,37,0),
    ROW(9443,7,100,540,2,32,33,0), ROW(9443,7,100,541,2,34,37,0), ROW(9474,10,97,542,3,32,37,0),
    ROW(9485,11,114,543,2,32,37,0), ROW(9443,7,100,544,0,31,33,0), ROW(9119,10,99,144,2,31,31,0),
    ROW(9443,7,100,545,2,32,33,0), ROW(9474,10,97,546,3,31,33,0), ROW(9485,11,114,547,2,31,33,0),
    ROW(9661,21,100,170,2,31,31,0), ROW(1775,13,112,327,3,30,30,0), ROW(9710,14,97,548,2,30,30,0),
    ROW(9725,17,114,144,0,30,30,0), ROW(9474,10,97,549,3,30,30,0), ROW(1764,10,100,144,2,30,30,0),
    ROW(9485,11,114,550,2,30,30,0), ROW(9661,21,100,170,2,30,30,0), ROW(213,4,107,144,0,30,30,0),
    ROW(19,4,110,144,0,30,30,0), ROW(8675,8,97,144,2,30,30,0), ROW(40,9,110,144,2,30,30,0), F(9830,17,110,551,0),
    F(9869,4,104,374,2), F(9874,6,115,552,2), F(9881,13,115,553,3), F(9869,4,104,374,2), F(9918,4,117,374,2),
    ROW(9944,4,112,554,0,34,37,0), ROW(9949,6,100,144,0,34,37,0), ROW(9443,7,100,555,0,34,34,0),
    ROW(9443,7,100,555,2,35,37,0), ROW(9956,8,97,170,3,34,37,0), ROW(1948,8,110,144,3,34,37,0),
    ROW(4866,12,110,255,3,34,37,0), ROW(9965,14,115,556,2,34,37,0), ROW(9980,18,115,557,2,37,37,0),
    ROW(9999,22,112,558,3,37,37,0), ROW(10022,22,112,170,3,34,37,0), ROW(9944,4,112,559,0,33,37,0),
    ROW(9949,6,100,144,0,33,37,0), ROW(9443,7,100,560,0,33,34,0), ROW(9443,7,100,560,2,35,37,0),
    ROW(9956,8,97,170,3,33,37,0), ROW(1948,8,110,144,3,33,37,0), ROW(4866,12,110,255,3,33,37,0),
    ROW(9965,14,115,561,2,33,37,0), ROW(9980,18,115,562,2,37,37,0), ROW(9999,22,112,563,3,37,37,0),
    ROW(10022,22,112,170,3,33,37,0), ROW(9944,4,112,564,0,32,37,0), ROW(9949,6,100,144,0,32,37,0),
    ROW(9443,7,100,565,0,32,34,0), ROW(9443,7,100,565,2,35,37,0), ROW(9956,8,97,170,2,32,37,0),
    ROW(1948,8,110,144,2,32,37,0), ROW(4866,12,110,255,3,32,37,0), ROW(9965,14,115,566,2,33,37,0),
    ROW(9980,18,115,567,2,37,37,0), ROW(9999,22,112,568,3,37,37,0), ROW(10022,22,112,170,3,33,37,0),
    ROW(9944,4,112,569,0,31,33,0), ROW(9949,6,100,144,0,31,33,0), ROW(9443,7,100,570,0,31,33,0),
    ROW(9956,8,97,170,2,31,33,0), ROW(1948,8,110,144,2,31,33,0), ROW(4866,12,110,255,3,31,33,0),
    ROW(9965,14,115,571,2,33,33,0), ROW(10022,22,112,170,3,33,33,0), ROW(10157,9,105,572,0,30,30,0),
    ROW(10194,8,112,162,3,33,37,0), ROW(5916,8,115,420,2,33,37,0), ROW(10203,9,108,144,0,33,37,0),
    ROW(5925,9,114,162,3,33,37,0), ROW(10213,13,98,144,0,33,37,0), ROW(10227,16,101,144,2,33,37,0),
    ROW(10194,8,112,162,3,32,37,0), ROW(5916,8,115,420,2,32,37,0), ROW(10203,9,108,144,0,32,37,0),
    ROW(5925,9,114,162,3,32,37,0), ROW(10213,13,98,144,0,32,37,0), ROW(10227,16,101,144,2,32,37,0),
    ROW(10194,8,112,162,3,31,31,0), ROW(10203,9,108,144,0,31,31,0), ROW(5925,9,114,162,3,31,31,0),
    ROW(10213,13,98,144,2,31,31,0), ROW(10227,16,101,144,2,31,31,0), ROW(10300,19,112,573,2,31,31,0),
    F(19,4,0,0,0), F(2218,10,99,575,2), F(10378,15,115,576,2), F(10394,21,99,144,3), F(288,4,0,0,0),
    ROW(10439,5,116,578,0,37,37,0), ROW(10445,14,100,579,3,37,37,0), ROW(2218,10,99,439,2,37,37,0),
    ROW(10439,5,116,580,0,36,37,0), ROW(10445,14,100,581,3,36,37,0), ROW(2218,10,99,439,2,36,37,0),
    ROW(10439,5,116,582,0,33,37,0), ROW(10445,14,100,583,3,33,37,0), ROW(2218,10,99,439,2,35,37,0),
    ROW(10632,6,105,584,0,37,37,0), ROW(616,6,116,585,0,37,37,0), ROW(10639,9,114,144,0,37,37,0),
    ROW(2218,10,99,439,2,37,37,0), ROW(5371,18,111,147,3,37,37,0), F(10704,2,102,586,3), F(10707,3,99,587,3),
    F(10711,3,110,588,3), F(10715,3,114,589,3), F(10719,5,105,590,3), F(10725,5,108,591,3), F(10731,6,99,592,3),
    F(10738,6,99,593,3), F(10745,7,102,594,3), F(10753,7,113,595,3), F(10761,7,115,596,3), F(2549,8,99,374,2),
    F(10769,8,99,597,3), F(10778,8,104,598,3), F(10787,9,97,599,3), F(10797,9,97,600,3), F(10807,9,103,601,3),
    F(10817,9,115,602,3), F(10827,10,102,603,3), F(10838,10,118,604,3), F(10849,11,97,605,2), F(1406,12,109,233,2),
    F(10861,12,110,606,3), F(10874,13,118,607,3), F(10888,14,112,608,3), F(2571,16,115,144,2),
    F(10903,17,103,609,3), F(10921,20,97,610,3), F(10942,20,112,611,3), F(10963,25,118,144,3),
    F(10989,29,112,234,2), F(5253,5,112,612,2), F(306,6,114,144,2), F(327,7,109,144,2), F(11045,23,108,163,3),
    F(320,6,115,613,0), F(11093,8,97,144,0), F(1948,8,110,144,0), F(11128,8,97,170,0), F(11137,11,97,614,3),
    F(11149,11,100,614,3), F(11161,18,97,145,2), ROW(4748,8,112,158,3,37,37,0), ROW(4854,11,119,454,1,37,37,0),
    ROW(7002,14,100,615,3,37,37,0), ROW(1617,16,112,457,3,37,37,0), ROW(7017,16,115,616,0,37,37,0),
    ROW(5049,17,112,144,2,37,37,0), ROW(7034,21,115,617,3,37,37,0), ROW(7056,27,112,144,3,37,37,0),
    F(11271,8,117,519,0), ROW(11271,8,117,519,0,30,32,0), ROW(11271,8,117,519,0,30,31,0), F(11380,11,109,145,2),
    F(11392,16,109,618,2), ROW(11435,10,115,144,2,37,37,0), ROW(11446,11,116,144,0,37,37,0),
    ROW(11435,10,115,144,2,33,37,0), ROW(11446,11,116,144,0,33,37,0), ROW(11435,10,115,144,2,30,36,0),
    ROW(11446,11,116,144,0,30,36,0), F(4335,8,115,289,3), F(11569,12,109,619,3), F(11582,14,109,619,3),
    F(11597,26,117,620,3), F(2218,10,99,439,2), F(11653,12,101,158,0), F(11666,13,100,621,2), F(11680,14,99,158,0),
    F(11695,14,100,158,0), F(11710,18,100,158,0), F(5371,18,111,147,2), F(15,3,117,144,2), F(9074,4,117,144,2),
    F(11756,5,101,622,2), F(11762,6,103,233,2), F(11769,18,114,623,3), F(11788,21,110,624,3), F(11839,6,100,170,2),
    F(306,6,114,144,2), F(11846,7,97,170,0), F(11854,15,101,144,2), ROW(11904,12,115,144,2,31,31,0),
    ROW(11917,14,112,233,2,31,31,0), ROW(4937,14,114,625,2,31,31,0), ROW(11904,12,115,144,2,30,30,0),
    ROW(11917,14,112,233,2,30,30,0), ROW(4937,14,114,626,2,30,30,0), F(4335,8,115,289,3), F(4787,9,114,627,0),
    F(12067,10,100,628,3), F(10838,10,118,604,3), F(12078,10,118,144,2), F(10849,11,97,605,2),
    F(12089,13,100,629,3), F(2571,16,115,144,3), F(10963,25,118,144,3), F(5253,5,112,630,2), F(2549,8,99,374,2),
    F(2218,10,99,631,2), F(10849,11,97,605,2), ROW(12134,12,104,632,3,37,37,0), F(5352,18,97,374,2),
    F(12147,18,109,633,3), F(12166,25,97,634,2), F(12192,32,99,144,3), ROW(12254,6,112,143,0,37,37,0),
    ROW(12261,7,110,143,0,37,37,0), ROW(12269,7,112,144,0,37,37,0), ROW(1948,8,110,635,0,37,37,0),
    ROW(11435,10,115,144,0,37,37,0), ROW(12277,17,115,143,0,37,37,0), ROW(12295,17,115,421,0,37,37,0),
    ROW(5123,18,115,144,0,37,37,0), ROW(12313,20,109,158,3,37,37,0), ROW(12334,25,117,145,2,37,37,0),
    ROW(12391,8,110,163,3,37,37,0), ROW(12400,9,110,163,3,37,37,0), ROW(2218,10,99,439,2,37,37,0),
    ROW(12410,14,98,163,3,37,37,0), ROW(12425,16,99,144,2,37,37,0), ROW(12254,6,112,143,0,35,37,0),
    ROW(12261,7,110,143,0,35,37,0), ROW(12269,7,112,144,0,35,37,0), ROW(1948,8,110,635,0,35,37,0),
    ROW(11435,10,115,144,0,35,37,0), ROW(12476,13,112,421,0,35,37,0), ROW(12490,17,112,421,0,35,37,0),
    ROW(12277,17,115,143,0,35,37,0), ROW(12295,17,115,421,0,36,37,0), ROW(5123,18,115,144,0,35,37,0),
    ROW(12313,20,109,158,3,35,37,0), ROW(12334,25,117,145,2,35,37,0), ROW(12391,8,110,163,3,35,37,0),
    ROW(12400,9,110,163,3,35,37,0), ROW(2218,10,99,439,2,35,37,0), ROW(12410,14,98,163,3,35,37,0),
    ROW(12425,16,99,144,2,35,37,0), ROW(12254,6,112,143,0,34,34,0), ROW(12261,7,110,143,0,34,34,0),
    ROW(12269,7,112,144,0,34,34,0), ROW(1948,8,110,635,0,34,34,0), ROW(11435,10,115,144,0,34,34,0),
    ROW(12476,13,112,421,0,34,34,0), ROW(12490,17,112,421,0,34,34,0), ROW(12277,17,115,143,0,34,34,0),
    ROW(5123,18,115,144,0,34,34,0), ROW(12313,20,109,158,3,34,34,0), ROW(12391,8,110,163,3,34,34,0),
    ROW(12400,9,110,163,3,34,34,0), ROW(2218,10,99,439,2,34,34,0), ROW(12410,14,98,163,3,34,34,0),
    ROW(12425,16,99,144,2,34,34,0), F(6029,8,114,158,3), F(4335,8,115,382,2), F(1180,8,116,217,3),
    F(7648,15,109,158,2), F(6029,8,114,158,0), F(2218,10,99,636,2), F(8158,13,114,158,2), F(8188,17,97,158,2),
    F(5371,18,111,147,2), F(8461,20,102,158,2), ROW(218,4,115,244,0,34,37,0), ROW(230,8,109,0,0,34,37,0),
    ROW(218,4,115,246,0,33,37,0), ROW(230,8,109,0,0,33,37,0), ROW(218,4,115,248,0,32,37,0),
    ROW(230,8,109,0,0,32,37,0), ROW(218,4,115,250,0,31,33,0), ROW(230,8,109,0,0,31,33,0),
    ROW(218,4,115,252,0,30,30,0), ROW(230,8,109,0,0,30,30,0), F(40,9,110,144,2), F(12901,10,105,170,0),
    F(12912,13,114,637,0), F(11854,15,101,144,2), F(12926,16,110,638,0), F(12974,7,109,639,2), F(12982,8,98,640,3),
    F(12991,11,109,158,0), F(13003,11,109,158,3), F(13015,14,115,641,0), F(2218,10,99,642,2),
    F(13063,13,108,163,3), F(13077,14,99,643,0), F(8986,15,99,158,2), F(13092,15,100,158,0), F(5371,18,111,147,3),
    F(12991,11,109,158,0), F(13003,11,109,158,3), F(13015,14,115,644,0), F(13139,30,116,158,3),
    F(13063,13,108,163,3), F(8986,15,99,158,0), F(13092,15,100,158,0), F(5371,18,111,147,3), F(13203,31,99,158,3),
    ROW(13266,9,109,645,2,36,37,0), ROW(13276,9,112,646,3,36,37,0), ROW(13286,9,118,647,2,36,37,0),
    ROW(13296,13,102,648,3,36,37,0), ROW(13310,15,109,649,2,36,37,0), ROW(13326,16,109,650,3,36,37,0),
    ROW(13343,18,114,651,2,36,37,0), ROW(13266,9,109,652,2,34,37,0), ROW(13276,9,112,653,3,34,37,0),
    ROW(13286,9,118,654,2,34,37,0), ROW(13296,13,102,655,3,34,37,0), ROW(13310,15,109,656,2,34,37,0),
    ROW(13326,16,109,657,3,34,37,0), ROW(13343,18,114,658,2,34,37,0), ROW(13266,9,109,659,2,32,37,0),
    ROW(13276,9,112,660,3,32,37,0), ROW(13286,9,118,661,2,32,37,0), ROW(13296,13,102,662,3,32,37,0),
    ROW(13310,15,109,663,2,32,37,0), ROW(13326,16,109,664,3,32,37,0), ROW(13343,18,114,665,2,32,37,0),
    ROW(213,4,107,144,0,30,30,0), ROW(19,4,110,144,0,30,30,0), ROW(8675,8,97,144,2,30,30,0), F(11769,18,114,623,3),
    F(11788,21,110,624,3), ROW(13539,8,114,669,0,37,37,0), ROW(2218,10,99,439,2,37,37,0),
    ROW(127,15,114,144,2,37,37,0), ROW(13539,8,114,669,0,35,37,0), ROW(2218,10,99,439,2,35,37,0),
    ROW(127,15,114,144,2,35,37,0), ROW(13539,8,114,670,0,30,34,0), ROW(13692,13,99,144,2,30,34,0),
    ROW(2218,10,99,671,2,30,34,0), ROW(127,15,114,144,2,30,34,0), F(7979,5,103,144,0), F(13777,5,110,672,0),
    F(13783,5,115,673,0), F(13789,8,118,674,0), F(13798,10,99,675,3), F(13809,21,112,170,2), F(2218,10,99,676,0),
    F(13865,13,97,672,0), F(13879,14,115,233,0), ROW(5371,18,111,147,2,35,37,0), F(15,3,117,144,2),
    F(11756,5,101,622,2), F(11762,6,103,233,2), F(13927,6,117,677,2), F(13934,7,114,421,0), F(13942,8,117,144,2),
    F(11435,10,115,144,0), F(9267,17,101,158,3), F(2218,10,99,678,2), F(13986,11,99,421,2),
    ROW(14037,5,108,158,3,36,37,0), ROW(9949,6,100,144,0,36,37,0), ROW(14043,8,112,144,3,36,37,0),
    ROW(14052,29,100,144,3,37,37,0), ROW(14123,5,112,679,2,36,37,0), ROW(14129,9,112,158,3,36,37,0),
    ROW(2218,10,99,439,2,36,37,0), F(13276,9,112,646,3), F(13286,9,118,680,2), F(14172,11,118,681,2),
    F(13296,13,102,648,3), F(13310,15,109,649,2), F(14184,16,97,682,2), F(13326,16,109,650,3), F(2218,10,99,439,2),
    F(14236,12,116,683,3), F(5371,18,111,147,2), ROW(13276,9,112,653,3,30,33,0), ROW(13286,9,118,684,2,30,33,0),
    ROW(14172,11,118,685,2,30,33,0), ROW(13296,13,102,655,3,30,33,0), ROW(13310,15,109,656,2,30,33,0),
    ROW(14184,16,97,686,2,30,33,0), ROW(13326,16,109,657,3,30,33,0), ROW(2218,10,99,439,2,30,33,0),
    ROW(14236,12,116,687,3,30,33,0), ROW(5371,18,111,147,2,30,33,0), ROW(13276,9,112,660,3,30,31,0),
    ROW(13286,9,118,688,2,30,31,0), ROW(14172,11,118,689,2,30,31,0), ROW(13296,13,102,662,3,30,31,0),
    ROW(13310,15,109,663,2,30,31,0), ROW(14184,16,97,690,2,30,31,0), ROW(13326,16,109,664,3,30,31,0),
    ROW(2218,10,99,439,2,30,31,0), ROW(14236,12,116,691,3,30,31,0), ROW(5371,18,111,147,2,30,31,0),
    F(288,4,116,692,0), F(14441,6,101,693,3), F(14448,7,108,694,3), F(2218,10,99,695,2),
    ROW(288,4,116,696,0,30,31,0), ROW(14441,6,101,697,3,30,31,0), ROW(14448,7,108,698,3,30,31,0),
    ROW(2218,10,99,699,2,30,31,0), ROW(14610,8,112,701,3,36,37,0), ROW(14619,10,112,144,2,36,37,0),
    ROW(14630,14,109,650,3,36,37,0), ROW(14610,8,112,702,3,34,37,0), ROW(14619,10,112,144,2,34,37,0),
    ROW(14630,14,109,657,3,34,37,0), ROW(14610,8,112,703,3,32,37,0), ROW(14619,10,112,144,2,32,37,0),
    ROW(14630,14,109,664,3,32,37,0), F(14610,8,112,701,3), F(14619,10,112,144,2), F(14630,14,109,650,3),
    F(14772,17,118,705,2), ROW(14610,8,112,702,3,30,33,0), ROW(14619,10,112,144,2,30,33,0),
    ROW(14630,14,109,657,3,30,33,0), ROW(14772,17,118,706,2,30,33,0), ROW(14610,8,112,703,3,30,31,0),
    ROW(14619,10,112,144,2,30,31,0), ROW(14630,14,109,664,3,30,31,0), ROW(14772,17,118,707,2,30,31,0),
    F(14903,4,116,150,3), F(14908,7,109,144,2), F(14916,8,102,708,3), F(14925,9,111,709,2), F(239,10,97,144,2),
    F(14935,10,102,144,2), F(14946,11,115,144,2), F(15,3,117,143,0), F(213,4,107,144,0), F(19,4,110,144,0),
    F(239,10,97,144,0), F(9119,10,99,170,3), F(14976,18,98,170,3), ROW(7002,14,100,710,3,37,37,0),
    ROW(4937,14,114,711,2,37,37,0), ROW(7017,16,115,712,3,37,37,0), ROW(7034,21,115,713,3,37,37,0),
    F(273,5,114,714,0), F(273,5,114,715,0), F(4583,6,102,717,2), F(4600,9,115,717,2), F(19,4,110,718,0),
    F(15152,11,112,720,3), F(10861,12,110,721,3), F(15164,15,112,722,3), F(15212,7,111,723,2),
    F(15220,8,115,233,2), F(15229,11,110,233,2), F(15278,6,99,724,2), F(8416,6,108,374,2), F(15285,8,114,374,2),
    F(15294,2,0,0,0), ROW(19,4,110,144,0,35,35,0), ROW(15318,8,112,144,0,35,35,0), ROW(15327,18,112,144,2,35,35,0),
    ROW(15385,12,112,144,3,36,37,0), F(15420,7,102,147,3), F(15428,7,115,731,2), F(15436,9,114,147,3),
    F(15446,10,114,147,3), F(15457,12,114,170,3), F(15470,14,115,732,3), F(15485,14,115,733,3),
    F(15500,14,119,734,3), F(15515,15,97,735,3), F(15531,18,115,736,2), F(15550,19,102,737,3),
    ROW(15570,19,115,738,3,32,37,0), ROW(15590,24,115,739,3,31,37,0), F(15615,11,0,0,0), F(15627,17,0,0,0),
    ROW(15725,15,114,749,0,34,37,0), ROW(15741,17,114,144,0,34,37,0), F(15741,17,0,0,0), F(15779,9,99,752,3),
    ROW(15816,23,100,146,2,37,37,0), F(9079,5,101,144,2), F(4576,6,97,406,3), F(15873,8,97,406,3),
    F(15882,13,108,406,3), ROW(15590,24,115,170,3,31,37,0), ROW(15930,4,115,754,3,33,37,0), F(15935,6,98,144,0),
    F(15942,7,111,144,0), F(15950,9,109,144,0), F(15960,10,115,144,0), F(15971,12,97,144,0), F(15984,13,107,144,0),
    F(15998,14,107,144,0), F(16013,15,111,144,0), F(16029,16,107,144,0), F(16046,23,99,144,0),
    F(16093,15,107,758,0), F(16123,5,118,233,0), F(16129,9,97,233,2), F(4787,9,114,233,2), F(16139,13,114,233,2),
    F(16153,15,110,233,2), F(218,4,115,151,0), F(230,8,109,0,0), F(7985,7,115,765,3), F(13539,8,114,628,3),
    F(9370,7,105,766,2), F(16307,4,0,0,0), F(16312,8,0,0,0), F(16447,8,99,769,3), F(9370,7,105,771,2),
    ROW(16502,3,112,772,3,37,37,0), F(15,3,117,143,3), F(127,15,114,144,3), ROW(16572,12,116,144,0,37,37,0),
    ROW(16585,12,119,144,0,37,37,0), ROW(16621,3,97,776,3,37,37,0), ROW(16625,6,115,777,3,37,37,0),
    ROW(16690,4,103,779,3,37,37,0), ROW(16695,5,98,780,3,37,37,0), ROW(16739,8,116,781,2,37,37,0),
    ROW(16621,3,97,783,3,37,37,0), ROW(16625,6,115,784,3,37,37,0), ROW(16690,4,103,786,3,37,37,0),
    ROW(16695,5,98,787,3,37,37,0), ROW(16739,8,116,788,2,37,37,0), ROW(16690,4,103,791,3,36,36,0),
    ROW(16695,5,98,792,3,36,36,0), ROW(16991,8,119,793,1,36,36,0), ROW(16739,8,116,794,2,36,36,0),
    ROW(213,4,107,144,0,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(8675,8,97,144,2,37,37,0),
    ROW(213,4,107,144,0,36,36,0), ROW(19,4,110,144,0,36,36,0), ROW(8675,8,97,144,2,36,36,0),
    ROW(213,4,107,144,0,35,35,0), ROW(19,4,110,144,0,35,35,0), ROW(8675,8,97,144,2,35,35,0), F(288,4,116,804,2),
    F(17222,13,114,805,3), F(1523,5,112,807,2), F(5677,9,97,808,2), F(17254,17,110,808,2),
    ROW(19,4,110,144,2,33,37,0), ROW(7979,5,103,144,2,33,37,0), ROW(13539,8,114,144,2,33,37,0),
    ROW(40,9,110,144,2,33,37,0), ROW(19,4,110,144,2,31,36,0), ROW(7979,5,103,144,2,31,36,0),
    ROW(13539,8,114,144,2,31,36,0), ROW(40,9,110,144,2,31,36,0), ROW(19,4,110,144,2,30,32,0),
    ROW(7979,5,103,144,2,30,32,0), ROW(13539,8,114,144,2,30,32,0), ROW(40,9,110,144,2,30,32,0), F(19,4,110,144,2),
    F(16307,4,112,158,3), F(40,9,110,144,2), F(288,4,116,812,2), F(17222,13,114,813,3), F(288,4,116,816,0),
    F(19,4,110,144,0), ROW(288,4,116,819,0,30,31,0), ROW(19,4,110,144,0,30,31,0), F(213,4,107,144,0),
    F(19,4,110,144,0), F(8675,8,97,144,2), F(40,9,110,144,2), F(17576,5,115,158,0), F(288,4,116,831,2),
    F(17222,13,114,832,3), F(17689,10,119,833,2), F(17700,11,119,833,2), F(15,3,117,144,2), F(11756,5,101,622,2),
    F(11762,6,103,233,2), F(13942,8,117,144,2), F(213,4,107,144,0), F(19,4,110,144,0), F(13783,5,115,144,1),
    F(8675,8,97,144,3), F(40,9,110,144,3), F(17783,21,109,835,2), F(15,3,117,143,2), F(213,4,107,144,2),
    F(19,4,110,144,2), F(239,10,97,144,2), F(19,4,110,144,3), F(16307,4,112,158,3), F(16312,8,112,837,3),
    F(17876,11,97,144,3), F(17900,4,122,144,3), F(17905,5,104,838,3), F(4739,8,104,144,3), F(1948,8,110,144,3),
    F(5677,9,97,146,0), F(17911,9,116,161,3), F(2218,10,99,839,0), F(17921,18,100,145,2),
    ROW(5645,6,99,843,2,34,37,0), ROW(15285,8,114,844,0,34,37,0), ROW(17955,11,99,845,2,34,37,0), F(9949,6,0,0,0),
    F(17967,6,0,0,0), F(9944,4,0,0,0), F(17974,7,0,0,0), ROW(9443,7,100,847,0,34,37,0),
    ROW(4866,12,110,255,3,34,37,0), ROW(18002,19,97,163,3,34,37,0), ROW(5645,6,99,849,2,33,37,0),
    ROW(15285,8,114,850,0,33,37,0), ROW(17955,11,99,851,2,33,37,0), F(9949,6,0,0,0), F(17967,6,0,0,0),
    F(9944,4,0,0,0), ROW(9443,7,100,853,0,33,37,0), ROW(4866,12,110,255,3,33,37,0), ROW(18002,19,97,163,3,34,37,0),
    ROW(5645,6,99,855,2,32,37,0), ROW(15285,8,114,856,0,32,37,0), ROW(17955,11,99,857,2,32,37,0),
    ROW(9443,7,100,859,0,32,37,0), ROW(4866,12,110,255,3,32,37,0), ROW(18002,19,97,163,3,34,37,0),
    ROW(5645,6,99,861,2,31,33,0), ROW(15285,8,114,862,0,31,33,0), ROW(17955,11,99,863,2,31,33,0),
    ROW(9443,7,100,865,0,31,33,0), ROW(9119,10,99,144,2,31,31,0), ROW(4866,12,110,255,3,31,33,0),
    ROW(3464,9,115,170,2,30,30,0), ROW(18209,15,114,867,2,30,30,0), ROW(18225,16,97,255,3,30,30,0),
    F(11392,16,109,871,2), ROW(19,4,110,144,0,34,37,0), ROW(61,10,103,147,0,34,37,0),
    ROW(18275,18,114,147,0,34,37,0), ROW(19,4,110,144,0,33,37,0), ROW(61,10,103,147,0,33,37,0),
    ROW(18275,18,114,147,0,33,37,0), ROW(19,4,110,144,0,32,37,0), ROW(61,10,103,147,0,32,37,0),
    ROW(18275,18,114,147,0,32,37,0), ROW(19,4,110,144,0,31,33,0), ROW(61,10,103,147,0,31,33,0),
    ROW(18275,18,114,147,0,31,33,0), F(19,4,110,144,2), F(18458,11,0,0,0), F(288,4,116,886,0), F(9079,5,101,144,2),
    F(223,6,115,887,0), F(327,7,109,144,2), ROW(18507,3,107,144,0,34,37,0), ROW(1585,5,118,144,2,34,37,0),
    ROW(18511,6,101,888,0,34,37,0), ROW(18518,9,116,163,3,34,37,0), ROW(9944,4,112,144,3,37,37,0),
    ROW(17967,6,100,144,3,37,37,0), ROW(9949,6,100,144,3,37,37,0), ROW(18507,3,107,144,0,33,37,0),
    ROW(1585,5,118,144,2,33,37,0), ROW(18511,6,101,889,0,33,37,0), ROW(18518,9,116,163,3,33,37,0),
    ROW(9944,4,112,144,3,36,37,0), ROW(17967,6,100,144,3,36,37,0), ROW(9949,6,100,144,3,36,37,0),
    ROW(18507,3,107,144,0,33,37,0), ROW(1585,5,118,144,2,33,37,0), ROW(18511,6,101,890,0,33,37,0),
    ROW(18518,9,116,163,3,33,37,0), ROW(9944,4,112,144,3,33,37,0), ROW(17967,6,100,144,3,33,37,0),
    ROW(9949,6,100,144,3,33,37,0), ROW(8541,9,115,511,2,33,34,0), ROW(18649,15,100,144,3,33,34,0),
    ROW(16502,3,112,891,3,37,37,0), F(18745,3,108,158,3), F(18749,5,119,233,2), F(18755,6,102,144,2),
    F(18762,8,114,170,2), F(18771,10,116,233,2), F(9949,6,100,144,0), F(18755,6,102,144,2), F(18762,8,114,170,2),
    F(18811,12,118,144,0), F(18824,16,118,145,2), F(18841,18,110,892,3), F(18860,19,110,892,3),
    F(18880,20,110,892,3), F(18901,25,99,892,3), F(18927,26,99,892,3), F(2341,4,112,144,0), F(18973,6,115,144,0),
    F(18762,8,114,170,2), ROW(9944,4,112,144,2,30,30,0), ROW(9944,4,112,144,2,31,37,10715),
    ROW(9074,4,117,144,2,30,30,0), ROW(9074,4,117,144,2,31,37,19009), F(19015,5,105,144,0), F(18755,6,102,144,2),
    ROW(19021,7,107,144,2,30,30,0), ROW(19021,7,107,144,2,31,37,19029), F(19047,8,109,233,0), F(18762,8,114,170,2),
    F(19056,9,115,892,3), F(19097,3,105,144,0), F(18745,3,108,158,0), F(18755,6,102,144,2), F(19101,7,112,233,2),
    F(18762,8,114,170,2), F(19056,9,115,892,3), F(19109,12,116,144,0), F(19122,13,105,144,3),
    ROW(19136,14,105,144,2,30,30,0), ROW(19136,14,105,144,2,31,37,19151), F(19159,15,99,170,2),
    F(19175,17,99,170,2), F(2341,4,112,144,0), F(18755,6,102,144,3), F(2341,4,112,144,2), F(9074,4,117,144,2),
    F(19047,8,109,233,0), F(18762,8,114,170,2), F(19056,9,115,892,3), F(19246,10,115,144,2), F(18755,6,102,144,2),
    F(18762,8,114,170,2), F(19289,8,118,144,0), F(19056,9,115,892,3), F(19321,11,100,144,2), F(19333,11,100,144,2),
    F(9074,4,117,144,2), F(7979,5,103,144,2), F(19368,6,116,144,2), F(19375,6,118,144,0), F(18762,8,114,170,2),
    F(19382,8,114,144,0), ROW(18755,6,102,144,2,30,30,0), ROW(18755,6,102,144,2,31,37,19424), F(19428,6,115,144,0),
    F(19435,7,103,144,0), F(18762,8,114,170,2), F(19056,9,115,892,1), F(19443,10,115,170,2), F(12078,10,118,144,2),
    ROW(19454,11,115,144,2,30,30,0), ROW(19454,11,115,144,2,31,37,19466), F(19482,11,115,144,2),
    F(19494,16,112,144,2), F(2341,4,112,144,0), F(288,4,116,893,3), F(213,4,107,894,3),
    ROW(18755,6,102,144,3,30,30,0), ROW(18755,6,102,144,3,31,37,19560), F(19565,7,100,144,0), F(19573,8,100,144,0),
    F(18762,8,114,170,3), F(19582,11,99,895,3), F(18762,8,114,170,2), F(19629,9,115,144,0), F(19639,10,115,144,0),
    F(19650,15,115,144,1), F(2341,4,112,144,0), F(18762,8,114,170,2), F(1529,9,101,144,0), F(19701,18,101,144,3),
    F(18755,6,102,144,2), F(18762,8,114,170,2), F(19056,9,115,161,3), F(12078,10,118,144,2), F(19755,15,118,144,2),
    F(9949,6,100,144,0), F(18755,6,102,144,2), F(15212,7,111,145,2), F(18762,8,114,170,2), F(19056,9,115,892,3),
    F(19847,8,114,255,3), F(18755,6,102,144,2), F(19890,10,118,144,0), F(19901,15,115,144,2),
    F(19917,17,115,144,2), F(18755,6,102,144,2), F(18762,8,114,170,2), F(19289,8,118,144,0), F(18755,6,102,144,2),
    F(19992,6,112,144,0), F(18762,8,114,170,2), F(19999,9,112,158,2), F(18755,6,102,144,2), F(18762,8,114,170,2),
    F(19289,8,118,144,0), F(19999,9,112,158,2), F(20081,4,112,144,0), F(18755,6,102,144,2), F(20137,16,105,279,3),
    F(20154,20,112,144,3), F(14903,4,116,163,0), F(327,7,109,144,2), ROW(20190,9,101,158,3,33,37,0),
    ROW(16621,3,97,897,3,37,37,0), ROW(16625,6,115,898,3,37,37,0), ROW(16690,4,103,899,3,37,37,0),
    ROW(16695,5,98,900,3,37,37,0), F(19,4,110,144,2), F(20447,4,118,144,2), F(7979,5,103,144,2),
    F(7993,7,118,144,2), F(13539,8,114,144,2), F(40,9,110,144,2), F(14946,11,115,144,2),
    ROW(20452,13,102,903,3,31,37,0), ROW(20466,13,108,904,3,31,37,0), F(2341,4,112,144,2), F(20447,4,118,144,2),
    F(8416,6,108,374,2), F(15285,8,114,374,2), F(213,4,107,144,0), F(19,4,110,144,0), F(8675,8,97,144,1),
    F(213,4,107,144,0), F(19,4,110,144,0), F(8675,8,97,144,1), F(40,9,110,144,3), ROW(20640,16,104,908,2,37,37,0),
    ROW(20657,18,108,163,0,37,37,0), F(223,6,115,909,0), F(20698,31,116,144,2), F(20823,7,115,915,3),
    F(20831,9,115,915,3), F(213,4,107,144,0), F(19,4,110,144,0), F(239,10,97,144,2), F(213,4,107,144,2),
    F(239,10,97,144,2), F(20955,11,109,921,3), F(12912,13,114,922,2), F(20967,14,111,289,3), F(20982,17,110,289,3),
    F(21000,20,101,922,2), F(20955,11,109,926,3), F(12912,13,114,927,2), F(20967,14,111,289,3),
    F(20982,17,110,289,3), F(21000,20,101,927,2), F(20955,11,109,931,3), F(12912,13,114,932,2),
    F(20967,14,111,289,3), F(20982,17,110,289,3), F(21000,20,101,932,2), ROW(15285,8,114,933,2,30,30,0),
    ROW(1764,10,100,144,2,30,30,0), ROW(3544,16,118,293,0,30,30,0), ROW(1764,10,100,144,2,30,30,0),
    ROW(1957,14,110,934,3,30,30,0), ROW(1764,10,100,144,2,30,30,0), ROW(1383,10,112,293,0,30,30,0),
    ROW(7979,5,103,144,0,35,37,0), ROW(13539,8,114,144,0,35,37,0), ROW(7979,5,103,144,2,30,34,0),
    ROW(7993,7,118,144,2,30,34,0), ROW(13539,8,114,144,2,30,34,0), F(213,4,107,144,0), F(21401,6,112,144,0),
    F(21408,8,108,144,2), F(21417,8,115,144,2), F(21426,10,99,233,2), F(21437,10,115,233,2), F(21493,7,119,937,3),
    F(5916,8,115,938,0), F(21517,18,101,945,2), ROW(21517,18,101,948,2,30,33,0), ROW(21517,18,101,951,2,30,31,0),
    F(21642,15,108,158,3), F(21658,24,110,158,3), F(21720,13,108,952,0), F(21642,15,108,158,3),
    F(21734,21,98,158,3), F(21658,24,110,158,1), ROW(21642,15,108,158,3,30,31,0), ROW(21658,24,110,158,3,30,31,0),
    ROW(21720,13,108,954,0,30,31,0), ROW(21642,15,108,158,3,30,31,0), ROW(21734,21,98,158,3,30,31,0),
    ROW(21658,24,110,158,0,30,31,0), F(19,4,110,144,0), F(273,5,114,956,2), F(20955,11,109,921,3),
    F(21890,11,115,957,1), F(21902,12,99,958,0), F(13296,13,102,648,3), F(20967,14,111,289,3),
    F(21915,14,116,158,3), F(13310,15,109,649,2), F(20982,17,110,289,3), F(13343,18,114,651,3),
    F(21930,23,97,233,0), F(19,4,110,144,2), F(4335,8,115,289,3), F(40,9,110,144,2), F(21966,23,112,959,3),
    F(19,4,110,144,2), F(4335,8,115,289,3), F(40,9,110,144,2), F(21966,23,112,960,3), F(19,4,110,144,2),
    F(4335,8,115,289,3), F(40,9,110,144,2), F(21966,23,112,961,3), F(19,4,110,144,0), F(273,5,114,956,2),
    F(20955,11,109,921,3), F(21890,11,115,957,1), F(21902,12,99,958,0), F(13296,13,102,648,3),
    F(20967,14,111,289,3), F(21915,14,116,158,3), F(13310,15,109,649,2), F(20982,17,110,289,3),
    F(21930,23,97,233,0), ROW(16621,3,97,965,3,37,37,0), ROW(16625,6,115,966,3,37,37,0),
    ROW(16690,4,103,968,3,37,37,0), ROW(16695,5,98,969,3,37,37,0), F(288,4,116,972,0), F(306,6,114,144,2),
    F(223,6,115,887,0), F(327,7,109,144,2), F(22230,13,108,163,0), F(20657,18,108,163,0), F(10704,2,102,586,3),
    F(10707,3,99,973,3), F(10711,3,110,588,3), F(10715,3,114,974,3), F(19,4,110,144,0),
    ROW(19015,5,105,975,3,31,37,0), F(10719,5,105,976,3), F(10731,6,99,977,3), F(10738,6,99,978,3),
    F(22264,6,115,979,3), F(10745,7,102,594,3), F(22271,7,103,980,3), F(10753,7,113,595,3), F(10761,7,115,981,3),
    F(22279,8,101,982,3), F(10778,8,104,598,3), F(10787,9,97,599,3), F(10797,9,97,983,3), F(15779,9,99,984,3),
    F(22288,9,101,985,3), F(10807,9,103,986,3), F(22298,9,112,987,3), F(10817,9,115,988,3), F(10827,10,102,989,3),
    F(22308,11,100,990,3), F(10874,13,118,607,3), F(10888,14,112,608,3), F(10903,17,103,609,3),
    F(10921,20,97,610,3), F(10942,20,112,611,3), F(22320,21,112,991,3), F(22357,46,114,992,2),
    F(22404,47,112,993,2), F(22357,46,114,255,3), F(22404,47,112,994,2), F(22500,3,101,997,2), F(2061,3,116,170,2),
    F(22504,4,97,233,2), F(19,4,110,144,0), F(19015,5,105,144,2), F(1523,5,112,998,2), F(2065,5,115,170,2),
    F(2085,7,99,233,2), F(22509,7,101,999,2), F(22517,9,108,1000,3), F(4787,9,114,377,0), F(22527,9,115,170,2),
    F(22537,10,119,144,2), F(22548,12,114,1001,2), F(22561,12,115,1002,3), F(22574,12,118,1003,2),
    F(22587,13,108,1002,3), F(4879,13,114,1004,3), F(22601,13,118,1005,2), F(22615,14,114,1002,3),
    F(22630,15,105,1006,2), F(4999,15,115,1007,3), ROW(22646,18,114,1008,2,34,37,0), F(22665,22,116,144,2),
    F(22688,24,116,1009,2), F(15294,2,105,144,0), F(22726,9,104,233,2), F(18507,3,107,144,2), F(1585,5,118,144,2),
    F(18511,6,101,1010,2), F(22750,8,111,1011,2), F(22759,17,116,147,3), F(22797,13,99,1012,0), F(19,4,110,144,0),
    ROW(320,6,115,1013,0,30,30,0), ROW(15741,17,114,144,3,31,37,0), ROW(22831,25,114,144,3,31,37,0),
    F(22896,4,114,144,2), F(288,4,116,144,2), F(9074,4,117,144,2), F(22901,5,108,144,2), F(288,4,116,1015,0),
    F(22925,16,108,144,3), F(22975,11,104,170,3), F(22987,13,114,144,3), F(23001,18,103,144,3),
    F(23020,22,103,144,3), F(288,4,116,1016,0), F(22925,16,108,144,3), ROW(19,4,110,144,0,37,37,0),
    ROW(4748,8,112,158,1,37,37,0), F(22500,3,101,997,2), F(2061,3,116,170,2), F(22504,4,97,233,2),
    F(19,4,110,144,0), F(19015,5,105,144,2), F(1523,5,112,998,2), F(2065,5,115,170,2), F(2085,7,99,233,2),
    F(22509,7,101,999,2), F(22517,9,108,1000,3), F(4787,9,114,377,0), F(22527,9,115,170,2), F(22537,10,119,144,2),
    F(22548,12,114,1001,2), F(22561,12,115,1002,3), F(22574,12,118,1003,2), F(22587,13,108,1002,3),
    F(4879,13,114,1004,3), F(22601,13,118,1005,2), F(22615,14,114,1002,3), F(22630,15,105,1006,2),
    F(4999,15,115,1007,3), ROW(22646,18,114,1008,2,34,37,0), F(23185,19,116,144,2), F(22665,22,116,144,2),
    F(22688,24,116,1009,2), F(23233,7,109,158,0), F(23241,10,109,158,3), F(15615,11,116,144,0),
    F(20466,13,108,289,3), F(23252,14,109,233,2), F(23267,16,110,1017,3), F(15627,17,119,1018,0),
    F(23284,18,110,1017,3), ROW(15294,2,105,144,2,30,30,0), ROW(15294,2,105,144,0,31,37,0), F(288,4,116,1012,0),
    F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2), F(22230,13,108,163,0), F(20657,18,108,163,0),
    ROW(5371,18,111,147,2,33,37,0), ROW(19,4,110,144,0,37,37,0), ROW(20640,16,104,908,2,37,37,0),
    ROW(20657,18,108,163,0,37,37,0), F(19,4,110,144,0), ROW(9074,4,117,1019,3,31,37,0), F(19015,5,105,144,0),
    F(4570,5,114,170,0), F(23376,5,115,1020,0), F(23382,7,105,144,0), F(23390,7,115,170,3), F(23398,9,108,1020,0),
    F(4787,9,114,377,3), ROW(23408,10,115,1021,3,33,37,0), F(23419,11,99,144,2), F(23431,12,114,158,0),
    F(22574,12,118,1022,2), F(5352,18,97,374,2), ROW(23444,24,97,1023,2,31,37,0), F(19,4,110,144,0),
    F(15741,17,114,144,3), ROW(23533,7,109,1025,2,37,37,0), ROW(1347,8,111,1026,2,37,37,0),
    ROW(4787,9,114,1027,0,36,36,0), ROW(4807,10,99,146,2,36,37,0), ROW(15741,17,114,144,0,36,37,0),
    F(18507,3,107,144,0), F(1585,5,118,144,2), F(18511,6,101,1010,0), F(18518,9,116,163,3), F(15,3,117,143,2),
    F(19,4,110,144,0), F(40,9,110,144,0), F(127,15,114,144,2), F(23579,16,107,144,0), F(13777,5,110,233,0),
    F(23614,9,115,147,2), ROW(2549,8,99,147,3,33,37,0), F(288,4,116,1028,0), F(23657,7,97,144,0),
    F(288,4,116,1029,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2), F(23682,17,108,163,0),
    F(20657,18,108,163,0), F(23738,4,80,158,0), F(19,4,110,144,0), F(5659,8,102,1030,3), F(19,4,110,757,0),
    F(23783,10,100,144,0), F(19,4,110,144,0), F(23811,6,110,144,0), F(5687,11,97,1031,3), F(23818,12,116,233,0),
    ROW(19,4,110,144,0,37,37,0), ROW(20640,16,104,1032,2,37,37,0), F(23862,5,104,233,2), F(19639,10,115,144,2),
    F(5830,4,104,144,2), F(23883,4,104,1033,3), F(19,4,110,144,0), ROW(16307,4,112,1034,0,30,30,0),
    ROW(16307,4,112,1035,0,31,37,0), F(19,4,110,144,2), F(16307,4,112,158,0), F(23928,8,110,158,2),
    ROW(16312,8,112,837,2,30,37,23937), F(23941,10,116,619,0), F(17876,11,97,144,3), F(21915,14,116,158,3),
    F(288,4,116,144,0), F(306,6,114,144,0), F(223,6,115,887,0), F(327,7,109,144,0), F(20657,18,108,150,0),
    F(5371,18,111,147,2), ROW(15,3,117,1038,0,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(19,4,110,144,0,37,37,0),
    ROW(10632,6,105,1039,0,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(327,7,109,144,3,37,37,0),
    ROW(4590,9,115,163,3,37,37,0), ROW(24069,13,104,163,3,37,37,0), ROW(4636,14,99,163,3,37,37,0),
    ROW(24083,22,101,163,3,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(23376,5,115,1040,0,37,37,0),
    ROW(4748,8,112,158,1,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(15741,17,114,144,3,37,37,0),
    ROW(22831,25,114,144,3,37,37,0), ROW(24245,8,109,158,0,37,37,0), ROW(19,4,110,144,0,37,37,0),
    ROW(15741,17,114,144,3,37,37,0), ROW(19,4,110,144,0,36,36,0), ROW(15741,17,114,144,3,36,36,0),
    ROW(22831,25,114,144,3,36,36,0), ROW(24245,8,109,158,0,36,36,0), ROW(16585,12,119,144,0,36,36,0),
    ROW(24641,20,112,144,0,36,36,0), ROW(19,4,110,144,0,36,36,0), ROW(15741,17,114,144,3,36,36,0),
    ROW(19,4,110,144,0,37,37,0), ROW(4748,8,112,158,3,37,37,0), ROW(7002,14,100,448,3,37,37,0),
    ROW(4937,14,114,449,2,37,37,0), ROW(1617,16,112,450,3,37,37,0), ROW(7017,16,115,451,0,37,37,0),
    ROW(5049,17,112,144,2,37,37,0), ROW(7034,21,115,452,1,37,37,0), ROW(19,4,110,144,0,37,37,0),
    ROW(4748,8,112,158,3,37,37,0), ROW(7002,14,100,1044,3,37,37,0), ROW(1617,16,112,450,3,37,37,0),
    ROW(7017,16,115,1045,0,37,37,0), ROW(7258,17,112,468,2,37,37,0), ROW(5049,17,112,144,2,37,37,0),
    ROW(7034,21,115,1046,3,37,37,0), ROW(7276,26,99,469,2,37,37,0), ROW(19,4,110,144,0,37,37,0),
    ROW(4748,8,112,158,3,37,37,0), ROW(7002,14,100,455,3,37,37,0), ROW(4937,14,114,456,2,37,37,0),
    ROW(1617,16,112,457,3,37,37,0), ROW(7017,16,115,458,0,37,37,0), ROW(5049,17,112,144,2,37,37,0),
    ROW(7034,21,115,459,1,37,37,0), ROW(19,4,110,144,0,37,37,0), ROW(4748,8,112,158,3,37,37,0),
    ROW(7002,14,100,615,3,37,37,0), ROW(1617,16,112,457,3,37,37,0), ROW(7017,16,115,616,0,37,37,0),
    ROW(7258,17,112,471,2,37,37,0), ROW(5049,17,112,144,2,37,37,0), ROW(7034,21,115,617,3,37,37,0),
    ROW(7276,26,99,472,2,37,37,0), ROW(19,4,110,144,0,36,36,0), ROW(4748,8,112,158,3,36,36,0),
    ROW(7002,14,100,461,3,36,36,0), ROW(4937,14,114,462,2,36,36,0), ROW(7017,16,115,463,0,36,36,0),
    ROW(5049,17,112,144,2,36,36,0), ROW(7034,21,115,465,1,36,36,0), ROW(19,4,110,144,0,35,35,0),
    ROW(24863,6,112,1047,0,35,35,0), F(24870,8,97,144,0), F(9267,17,101,147,3), F(24959,8,109,619,3),
    F(11582,14,109,619,3), F(288,4,116,1048,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(20657,18,108,163,0), F(288,4,116,1051,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(20657,18,108,163,0), F(288,4,116,1052,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(20657,18,108,163,0), F(288,4,116,1053,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(25128,14,108,163,0), F(20657,18,108,163,0), F(1212,8,115,1054,0), F(12912,13,114,1055,2),
    F(12926,16,110,1056,2), F(288,4,116,1057,2), F(306,6,114,144,2), F(223,6,115,887,2), F(327,7,109,144,2),
    F(20657,18,108,163,0), ROW(1212,8,115,1058,0,30,31,0), ROW(12912,13,114,1059,2,30,31,0),
    ROW(12926,16,110,1060,2,30,31,0), ROW(288,4,116,1061,2,30,31,0), ROW(306,6,114,144,2,30,31,0),
    ROW(223,6,115,1062,2,30,31,0), ROW(327,7,109,144,2,30,31,0), ROW(20657,18,108,163,0,30,31,0),
    F(25338,3,109,374,2), F(25342,3,109,374,2), F(288,4,116,1063,0), F(19151,7,100,374,2), F(25346,14,100,374,2),
    F(25361,20,109,374,2), F(288,4,116,1064,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(20657,18,108,163,0), ROW(25433,6,111,1065,3,34,37,0), ROW(25458,3,99,1066,3,34,37,0),
    ROW(25433,6,111,1067,3,33,37,0), ROW(25458,3,99,1068,3,33,37,0), ROW(25433,6,111,1069,3,32,37,0),
    ROW(25458,3,99,1070,3,32,37,0), ROW(25433,6,111,1071,3,31,33,0), ROW(25458,3,99,1072,3,31,34,0),
    F(19999,9,112,158,3), F(11582,14,109,619,3), F(288,4,116,1073,0), F(306,6,114,144,2), F(223,6,115,887,0),
    F(327,7,109,144,2), F(20657,18,108,163,0), ROW(25818,8,102,1075,2,33,37,0), F(25827,8,102,1076,2),
    F(4570,5,114,170,3), F(25858,7,115,170,3), F(4610,11,116,170,3), F(25893,2,116,1077,2), F(1523,5,112,1078,2),
    F(25924,4,102,1077,2), F(1523,5,112,1078,2), ROW(579,4,100,293,3,34,37,0), ROW(9944,4,112,144,0,34,37,0),
    ROW(17967,6,100,144,0,34,37,0), ROW(9949,6,100,144,0,34,37,0), ROW(17974,7,115,144,3,34,37,0),
    ROW(2218,10,99,439,0,34,37,0), ROW(25968,11,110,1082,3,34,37,0), ROW(5645,6,99,1083,2,34,37,0),
    ROW(26006,7,114,1084,2,34,37,0), ROW(15,3,117,143,0,34,37,0), ROW(19,4,110,144,0,34,37,0),
    ROW(8675,8,97,144,2,34,37,0), ROW(13539,8,114,144,0,34,37,0), ROW(579,4,100,293,3,33,37,0),
    ROW(9944,4,112,144,0,33,37,0), ROW(17967,6,100,144,0,33,37,0), ROW(9949,6,100,144,0,33,37,0),
    ROW(17974,7,115,144,3,34,37,0), ROW(2218,10,99,439,0,33,37,0), ROW(25968,11,110,1088,3,33,37,0),
    ROW(5645,6,99,1089,2,33,37,0), ROW(26006,7,114,1090,2,33,37,0), ROW(15,3,117,143,0,33,37,0),
    ROW(19,4,110,144,0,33,37,0), ROW(8675,8,97,144,2,33,37,0), ROW(13539,8,114,144,0,33,37,0),
    ROW(579,4,100,293,0,32,32,0), ROW(579,4,100,293,3,33,37,0), ROW(9944,4,112,144,0,32,37,0),
    ROW(17967,6,100,144,0,32,37,0), ROW(9949,6,100,144,0,32,37,0), ROW(17974,7,115,144,3,34,37,0),
    ROW(2218,10,99,439,0,32,37,0), ROW(25968,11,110,1094,3,32,37,0), ROW(5645,6,99,1095,2,32,37,0),
    ROW(26006,7,114,1096,2,32,37,0), ROW(15,3,117,143,0,32,37,0), ROW(19,4,110,144,0,32,37,0),
    ROW(8675,8,97,144,2,32,37,0), ROW(13539,8,114,144,0,32,37,0), ROW(579,4,100,293,0,32,32,0),
    ROW(579,4,100,293,3,33,33,0), ROW(9944,4,112,144,0,32,33,0), ROW(17967,6,100,144,0,32,33,0),
    ROW(9949,6,100,144,0,32,33,0), ROW(2218,10,99,439,0,32,33,0), ROW(25968,11,110,1100,3,32,33,0),
    ROW(5645,6,99,1101,2,31,33,0), ROW(26006,7,114,1102,2,31,33,0), ROW(15,3,117,143,0,31,33,0),
    ROW(19,4,110,144,0,31,33,0), ROW(8675,8,97,144,2,31,33,0), ROW(13539,8,114,144,0,31,33,0),
    ROW(15,3,117,143,0,30,30,0), ROW(19,4,110,144,0,30,30,0), ROW(8675,8,97,144,2,30,30,0),
    ROW(13539,8,114,144,0,30,30,0), F(26411,11,109,1104,2), F(11392,16,109,1104,2), ROW(19,4,110,144,0,34,37,0),
    ROW(5538,6,116,1106,2,34,37,0), ROW(9956,8,97,170,3,34,37,0), ROW(2549,8,99,1107,2,34,37,0),
    ROW(1948,8,110,144,3,34,37,0), ROW(26455,10,97,1108,2,34,37,0), ROW(26466,11,98,170,3,34,37,0),
    ROW(4866,12,110,255,3,34,37,0), ROW(26478,16,99,1109,2,34,37,0), ROW(26495,17,98,233,2,34,37,0),
    ROW(26513,24,97,170,3,34,37,0), ROW(26538,24,98,233,2,34,37,0), ROW(26563,24,110,1110,2,37,37,0),
    ROW(26588,31,110,1111,2,36,36,0), ROW(19,4,110,144,0,34,37,0), ROW(26634,8,99,1112,2,34,37,0),
    ROW(19,4,110,144,0,33,37,0), ROW(5538,6,116,1113,2,33,37,0), ROW(9956,8,97,170,3,33,37,0),
    ROW(2549,8,99,1114,2,33,37,0), ROW(1948,8,110,144,3,33,37,0), ROW(26455,10,97,1115,2,33,37,0),
    ROW(26466,11,98,170,3,34,37,0), ROW(4866,12,110,255,3,33,37,0), ROW(26478,16,99,1116,2,33,37,0),
    ROW(26495,17,98,233,2,34,37,0), ROW(26513,24,97,170,3,34,37,0), ROW(26538,24,98,233,2,34,37,0),
    ROW(26563,24,110,1117,2,37,37,0), ROW(26588,31,110,1118,2,36,36,0), ROW(19,4,110,144,0,33,37,0),
    ROW(26634,8,99,1119,2,33,37,0), ROW(19,4,110,144,0,32,37,0), ROW(16695,5,98,1120,3,32,37,0),
    ROW(19,4,110,144,0,33,37,0), ROW(26634,8,99,1121,2,33,37,0), ROW(19,4,110,144,0,31,33,0),
    ROW(16695,5,98,1122,3,31,33,0), ROW(19,4,110,144,0,33,33,0), ROW(26634,8,99,1123,2,33,33,0),
    ROW(19,4,110,144,0,30,30,0), ROW(26455,10,97,1124,2,30,30,0), F(288,4,116,1125,0), F(306,6,114,144,0),
    F(223,6,115,1126,0), F(327,7,109,144,2), F(20657,18,108,163,0), F(5371,18,111,147,2), F(18458,11,97,144,2),
    F(26915,14,115,146,2), F(26930,15,101,144,2), F(26946,17,100,146,2), F(19,4,110,144,2), F(40,9,110,144,2),
    ROW(27348,13,109,158,0,37,37,0), F(18507,3,107,144,0), F(27430,6,118,233,2), F(22750,8,111,1127,0),
    ROW(27478,11,114,144,2,31,37,0), ROW(27490,12,114,1128,2,31,37,0), ROW(27478,11,114,144,2,31,37,0),
    ROW(27490,12,114,618,2,31,37,0), ROW(19,4,110,144,0,31,31,0), ROW(27569,15,117,233,2,31,31,0),
    ROW(19,4,110,144,2,30,30,0), ROW(27569,15,117,233,2,30,30,0), F(288,4,116,1129,0), F(306,6,114,144,2),
    F(223,6,115,887,0), F(327,7,109,144,2), F(22230,13,108,163,0), F(20657,18,108,163,0), F(223,6,0,0,0),
    F(306,6,0,0,0), F(288,4,116,1131,0), F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2),
    F(20657,18,108,163,0), F(16123,5,118,233,0), F(16129,9,97,233,2), F(4787,9,114,233,2), F(16139,13,114,233,2),
    F(16123,5,118,233,0), F(16153,15,110,233,2), F(27807,4,112,1132,3), F(288,4,116,1133,0), F(27812,6,111,1134,3),
    F(27819,8,101,1135,3), F(13539,8,114,1136,3), F(27828,17,99,1137,3), F(27865,8,112,1138,2),
    ROW(27874,9,116,288,3,33,37,0), F(27884,12,115,1139,3), F(27897,26,115,158,3), F(288,4,116,1140,0),
    F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2), F(20657,18,108,163,0),
    ROW(5371,18,111,147,3,37,37,0), F(27807,4,112,1141,3), F(288,4,116,1133,0), F(27812,6,111,1142,3),
    F(27819,8,101,1143,3), F(13539,8,114,1144,3), F(27828,17,99,1145,3), ROW(27988,9,106,1146,3,36,37,0),
    ROW(27998,9,112,1147,0,36,37,0), ROW(28008,18,97,1148,3,36,37,0), F(19,4,110,144,0), F(28039,10,101,144,0),
    ROW(27988,9,106,1150,3,34,37,0), ROW(27998,9,112,1151,0,34,37,0), ROW(28008,18,97,1152,3,34,37,0),
    ROW(27988,9,106,1154,3,32,37,0), ROW(27998,9,112,1155,0,32,37,0), ROW(28008,18,97,1156,3,32,37,0),
    ROW(4335,8,115,144,0,30,30,0), ROW(288,4,116,1159,0,30,34,0), ROW(306,6,114,144,2,30,34,0),
    ROW(223,6,115,887,0,30,34,0), ROW(327,7,109,144,2,30,34,0), ROW(25128,14,108,163,0,30,34,0), F(19,4,110,144,0),
    F(28346,6,115,1160,3), F(28353,6,115,170,0), F(28360,7,115,170,0), F(28368,10,100,170,2),
    F(28379,12,115,1161,3), F(28392,16,115,1162,2), F(28409,18,100,144,3), F(28428,24,97,1163,2),
    F(21902,12,99,1164,3), F(28474,24,99,233,0), F(288,4,116,1165,0), F(306,6,114,144,2), F(223,6,115,887,0),
    F(327,7,109,144,2), F(20657,18,108,163,0), ROW(5371,18,111,147,2,35,37,0), F(288,4,116,1166,0),
    F(306,6,114,144,2), F(223,6,115,887,0), F(327,7,109,144,2), F(25128,14,108,163,0), F(20657,18,108,163,0),
    ROW(9949,6,100,144,2,36,37,0), ROW(1948,8,110,144,3,36,37,0), ROW(14043,8,112,144,2,36,37,0),
    ROW(61,10,103,147,0,36,37,0), ROW(28632,12,116,158,3,36,37,0), ROW(28645,15,118,144,3,36,37,0),
    ROW(28661,16,97,158,3,36,37,0), ROW(28678,16,97,158,3,36,37,0), ROW(28695,16,112,1167,2,37,37,0),
    ROW(28712,16,115,1168,3,37,37,0), ROW(18275,18,114,158,3,36,37,0), ROW(28729,18,117,158,3,36,37,0),
    F(306,6,114,1169,3), F(327,7,109,144,2), F(28039,10,101,144,0), F(28762,17,109,144,2), F(18507,3,107,144,0),
    F(28799,15,118,144,0), ROW(306,6,114,1169,3,30,33,0), ROW(327,7,109,144,2,30,33,0),
    ROW(28039,10,101,144,0,30,33,0), ROW(28762,17,109,144,2,30,33,0), ROW(18507,3,107,144,0,30,33,0),
    ROW(28799,15,118,144,0,30,33,0), ROW(306,6,114,1169,3,30,31,0), ROW(327,7,109,144,2,30,31,0),
    ROW(28039,10,101,144,0,30,31,0), ROW(28762,17,109,144,2,30,31,0), ROW(18507,3,107,144,0,30,31,0),
    ROW(28799,15,118,144,0,30,31,0), F(288,4,116,1173,0), F(28920,7,113,1174,3), F(288,4,116,1175,2),
    F(306,6,114,144,2), F(223,6,115,887,2), F(327,7,109,144,2), F(20657,18,108,163,0),
    ROW(288,4,116,1176,0,30,31,0), ROW(28920,7,113,1177,3,30,31,0), ROW(288,4,116,1178,2,30,31,0),
    ROW(306,6,114,144,2,30,31,0), ROW(223,6,115,1062,2,30,31,0), ROW(327,7,109,144,2,30,31,0),
    ROW(20657,18,108,163,0,30,31,0), F(29075,3,117,144,3), F(7985,7,115,1180,3), F(8001,8,99,421,2),
    ROW(24245,8,109,158,3,37,37,0), F(29496,14,115,158,3), F(29511,16,115,144,3), F(299,6,97,1181,0),
    ROW(29552,11,111,1182,1,30,30,0), ROW(29552,11,111,1182,3,31,37,0), ROW(29564,15,111,1183,0,30,30,0),
    ROW(29564,15,111,1183,2,31,37,0), F(9949,6,100,144,0), F(18755,6,102,144,3), F(18762,8,114,170,3),
    F(18824,16,118,145,2), F(18880,20,110,574,3), ROW(9944,4,112,144,2,30,30,0), ROW(9944,4,112,144,2,31,37,10715),
    ROW(9074,4,117,144,2,30,30,0), ROW(9074,4,117,144,2,31,37,19009), F(19015,5,105,144,0), F(18755,6,102,144,2),
    ROW(19021,7,107,144,2,30,30,0), ROW(19021,7,107,144,2,31,37,19029), F(19047,8,109,233,0), F(18762,8,114,170,2),
    F(19056,9,115,574,3), ROW(29659,9,114,144,2,31,37,0), ROW(29669,10,112,1006,2,31,37,0), F(19097,3,105,144,0),
    F(18745,3,108,158,0), F(18755,6,102,144,2), F(19101,7,112,233,2), F(18762,8,114,170,2), F(19056,9,115,574,3),
    F(19109,12,116,144,0), F(19122,13,105,144,3), ROW(19136,14,105,144,2,30,30,0),
    ROW(19136,14,105,144,2,31,37,19151), F(19159,15,99,170,2), F(19175,17,99,170,2), F(2341,4,112,144,2),
    F(9074,4,117,144,2), F(19047,8,109,233,0), F(18762,8,114,170,2), F(19056,9,115,574,3), F(19246,10,115,144,2),
    F(18755,6,102,144,2), F(18762,8,114,170,2), F(19289,8,118,144,0), F(19056,9,115,574,3), F(29767,5,105,1184,2),
    F(29773,8,111,170,3), F(19639,10,115,144,2), F(29782,11,100,158,3), ROW(29794,11,100,147,3,37,37,0),
    F(2727,8,114,144,2), F(29829,9,100,144,2), F(29839,10,114,144,0), ROW(18755,6,102,144,2,30,30,0),
    ROW(18755,6,102,144,2,31,37,19424), F(19428,6,115,144,0), F(19435,7,103,144,0), F(18762,8,114,170,2),
    F(19056,9,115,574,1), F(19443,10,115,170,2), F(12078,10,118,144,2), ROW(19454,11,115,144,2,30,30,0),
    ROW(19454,11,115,144,2,31,37,19466), F(19482,11,115,144,2), F(19494,16,112,144,2),
    ROW(29897,4,109,158,3,37,37,0), F(29902,6,109,1185,2), F(29909,9,115,288,3), F(18762,8,114,170,2),
    F(19629,9,115,144,0), F(19639,10,115,144,0), F(19,4,110,144,2), F(29767,5,105,1184,2), F(29773,8,111,170,3),
    F(29782,11,100,158,3), ROW(29794,11,100,147,3,37,37,0), F(29994,19,118,1186,3), F(2341,4,112,144,0),
    F(18762,8,114,170,2), F(1529,9,101,144,0), F(30064,7,115,1187,0), F(29782,11,100,158,3),
    ROW(29794,11,100,147,3,37,37,0), F(18755,6,102,144,2), F(18762,8,114,170,2), F(19056,9,115,574,3),
    F(12078,10,118,144,2), F(19755,15,118,144,2), F(9949,6,100,144,0), F(18755,6,102,144,2), F(15212,7,111,145,2),
    F(18762,8,114,170,2), F(19056,9,115,574,3), F(29767,5,105,1188,2), F(29782,11,100,158,3),
    ROW(29794,11,100,147,3,37,37,0), F(18762,8,114,170,2), F(30181,9,99,144,0), F(19,4,110,144,2),
    F(1585,5,118,144,3), F(19,4,110,144,0), ROW(13934,7,114,144,2,31,37,0), F(30213,13,0,0,0), F(16312,8,0,0,0),
    F(30240,7,112,1195,3), F(30248,9,112,1195,3), ROW(23408,10,115,1021,3,33,37,0), F(30267,4,101,1197,3),
    F(30272,4,103,1198,3), F(30277,7,104,1199,3), F(30285,9,116,1200,3), F(30295,13,112,158,2),
    F(21915,14,116,158,2), F(30309,16,102,158,2), F(30326,16,115,158,2), F(30343,19,105,158,2),
    F(5210,29,116,147,3), F(30363,9,0,0,0), F(23783,10,0,0,0), F(30432,9,112,1203,3), F(15436,9,114,147,3),
    F(30442,10,112,170,3), F(15446,10,114,147,3), F(30453,12,99,1204,3), F(15457,12,114,170,3),
    F(15470,14,115,732,3), F(15485,14,115,733,3), F(15500,14,119,734,3), F(15515,15,97,735,3),
    F(30466,22,114,170,3), F(30489,24,97,170,3), ROW(15741,17,114,144,3,30,30,0), ROW(22831,25,114,144,3,30,30,0),
    F(19,4,110,144,0), F(1585,5,118,144,0), ROW(30742,5,108,1206,3,31,37,0), F(30766,7,114,1207,3),
    F(30774,7,119,1208,3), F(30782,10,116,1209,3), ROW(30839,11,114,144,0,34,37,0),
    ROW(30851,12,114,144,0,34,37,0), ROW(30864,13,99,144,0,34,37,0), ROW(30986,14,117,170,3,31,37,0),
    F(31001,23,114,170,3), F(293,5,99,158,3), F(31072,5,112,1215,0), F(19,4,110,144,2), F(31100,6,110,158,2),
    F(15294,2,105,144,2), F(1523,5,112,1216,2), F(4739,8,104,144,2), F(15294,2,105,144,2), F(1523,5,112,1217,2),
    F(31160,6,105,1218,3), F(4739,8,104,144,2), ROW(18507,3,107,144,0,37,37,0), ROW(18507,3,107,144,0,36,36,0),
    ROW(16621,3,97,1219,3,37,37,0), ROW(16625,6,115,1220,3,37,37,0), ROW(16690,4,103,1221,3,37,37,0),
    ROW(16695,5,98,1222,3,37,37,0), ROW(16690,4,103,1223,3,35,35,0), ROW(16695,5,98,1224,3,35,35,0),
    F(19,4,110,144,2), F(16307,4,112,158,0), F(16312,8,112,837,2), F(17876,11,97,144,3), F(15294,2,105,144,0),
    F(4739,8,104,144,2), F(1948,8,110,144,3), F(17911,9,116,161,3), ROW(9949,6,100,144,0,34,37,0),
    ROW(1383,10,112,293,0,34,37,0), ROW(28039,10,101,144,0,34,37,0), ROW(9949,6,100,144,0,33,37,0),
    ROW(1383,10,112,293,0,33,37,0), ROW(28039,10,101,144,0,33,37,0), ROW(9949,6,100,144,0,32,37,0),
    ROW(1383,10,112,293,0,32,37,0), ROW(28039,10,101,144,0,32,37,0), ROW(9949,6,100,144,0,31,33,0),
    ROW(1383,10,112,293,0,31,33,0), ROW(28039,10,101,144,0,31,34,0), F(18507,3,107,144,0), F(27430,6,118,233,0),
    ROW(25433,6,111,1065,3,34,37,0), ROW(15285,8,114,233,2,34,37,0), ROW(19,4,110,144,0,34,37,0),
    ROW(32059,7,101,1235,3,34,37,0), ROW(32067,14,102,1236,2,34,37,0), ROW(15285,8,114,233,2,34,37,0),
    ROW(32102,14,109,558,3,34,37,0), ROW(32117,17,100,558,3,34,37,0), ROW(32156,3,105,233,2,34,37,0),
    ROW(32160,13,105,144,2,34,37,0), ROW(32174,15,104,144,2,34,37,0), ROW(25433,6,111,1067,3,33,37,0),
    ROW(15285,8,114,233,2,33,37,0), ROW(19,4,110,144,0,33,37,0), ROW(32059,7,101,1239,3,33,37,0),
    ROW(32067,14,102,1240,2,33,37,0), ROW(15285,8,114,233,2,33,37,0), ROW(32102,14,109,563,3,33,37,0),
    ROW(32117,17,100,563,3,34,37,0), ROW(32156,3,105,233,2,33,37,0), ROW(32160,13,105,144,2,33,37,0),
    ROW(32174,15,104,144,2,33,37,0), ROW(25433,6,111,1069,3,32,37,0), ROW(15285,8,114,233,2,32,37,0),
    ROW(19,4,110,144,0,32,37,0), ROW(293,5,99,147,2,32,37,0), ROW(2549,8,99,1243,3,34,37,0),
    ROW(8541,9,115,509,2,32,37,0), ROW(32351,11,97,170,3,32,37,0), ROW(4842,11,116,1244,2,33,37,0),
    ROW(9710,14,97,1245,2,32,37,0), ROW(32067,14,102,1246,2,33,37,0), ROW(18649,15,100,144,0,32,37,0),
    ROW(15285,8,114,233,2,32,37,0), ROW(32102,14,109,568,3,32,37,0), ROW(32117,17,100,568,3,34,37,0),
    ROW(32156,3,105,233,2,32,37,0), ROW(32160,13,105,144,2,32,37,0), ROW(32174,15,104,144,2,32,37,0),
    ROW(25433,6,111,1071,3,31,33,0), ROW(15285,8,114,233,2,31,33,0), ROW(19,4,110,144,0,31,33,0),
    ROW(293,5,99,147,2,31,33,0), ROW(8541,9,115,511,2,31,33,0), ROW(32351,11,97,170,2,31,31,0),
    ROW(32351,11,97,170,3,32,33,0), ROW(4842,11,116,1249,2,33,33,0), ROW(9710,14,97,1250,2,31,33,0),
    ROW(32067,14,102,1251,2,33,33,0), ROW(18649,15,100,144,0,31,33,0), ROW(15285,8,114,233,2,31,33,0),
    ROW(32102,14,109,1252,3,31,33,0), ROW(32156,3,105,233,2,32,33,0), ROW(32160,13,105,144,2,32,33,0),
    ROW(32174,15,104,144,2,32,33,0), ROW(579,4,100,144,2,30,30,0), ROW(1764,10,100,144,2,30,30,0),
    ROW(32548,14,115,1255,3,30,30,0), F(27430,6,118,233,2), F(22750,8,111,1257,0), F(32600,9,115,870,0),
    ROW(5538,6,116,1270,2,33,37,0), ROW(9956,8,97,170,3,33,37,0), ROW(2549,8,99,1271,2,32,37,0),
    ROW(1948,8,110,144,3,33,37,0), ROW(26455,10,97,1272,2,32,37,0), ROW(26466,11,98,170,3,34,37,0),
    ROW(4866,12,110,255,3,33,37,0), ROW(26478,16,99,1273,2,33,37,0), ROW(26495,17,98,233,2,34,37,0),
    ROW(26513,24,97,170,3,34,37,0), ROW(26538,24,98,233,2,34,37,0), ROW(26563,24,110,1274,2,37,37,0),
    ROW(26588,31,110,1275,2,36,36,0), ROW(5538,6,116,1277,2,33,33,0), ROW(9956,8,97,170,3,33,33,0),
    ROW(2549,8,99,1278,2,31,33,0), ROW(1948,8,110,144,3,33,33,0), ROW(26455,10,97,1279,2,31,33,0),
    ROW(4866,12,110,255,3,33,33,0), ROW(26478,16,99,1280,2,33,33,0), ROW(306,6,114,144,0,37,37,0),
    ROW(223,6,115,1284,0,37,37,0), ROW(327,7,109,144,2,37,37,0), F(33353,6,109,1285,0), F(616,6,116,1286,0),
    F(33353,6,109,1285,0), F(616,6,116,1286,0), F(33402,15,100,641,0), F(19,4,110,1287,0), F(616,6,116,1286,0),
    F(19,4,110,1287,0), F(616,6,116,1286,0), F(2093,9,99,144,0), F(33353,6,109,1285,0), F(33582,7,99,1289,0),
    F(33353,6,109,1285,0), F(33582,7,99,1289,0), F(33402,15,100,641,0), F(19,4,110,1287,0), F(33582,7,99,1289,0),
    F(19,4,110,1287,0), F(33582,7,99,1289,0), F(2093,9,99,144,0), ROW(28039,10,101,144,2,36,37,0),
    F(13783,5,115,1290,3), F(16129,9,97,233,2), F(4787,9,114,233,2), F(33768,10,111,1291,2), F(33779,11,97,233,2),
    F(16139,13,114,233,2), ROW(28039,10,101,144,2,34,37,0), ROW(28039,10,101,144,2,32,37,0),
    ROW(1957,14,110,1292,3,30,30,0), ROW(3544,16,118,293,0,30,30,0), F(34070,15,111,1293,3), F(34116,5,115,1294,3),
    F(223,6,115,1295,3), F(29075,3,117,144,3), F(7985,7,115,1298,3), F(8001,8,99,421,2),
    ROW(2549,8,99,1300,2,37,37,0), ROW(34219,21,102,158,3,37,37,0), ROW(34241,25,112,158,3,37,37,0),
    F(34304,7,119,144,0), F(34312,8,102,144,0), ROW(34304,7,119,144,0,30,33,0), ROW(34312,8,102,144,0,30,33,0),
    ROW(34304,7,119,144,0,30,31,0), ROW(34312,8,102,144,0,30,31,0), F(34419,6,113,158,0), F(34426,8,104,158,0),
    F(34435,16,113,158,0), ROW(34419,6,113,158,0,30,31,0), ROW(34426,8,104,158,0,30,31,0),
    ROW(34435,16,113,158,0,30,31,0), F(13783,5,115,1290,3), F(16129,9,97,233,2), F(4787,9,114,233,2),
    F(33768,10,111,1291,2), F(33779,11,97,233,2), F(19,4,110,144,0), F(2341,4,112,144,3), F(16307,4,112,158,3),
    F(40,9,110,144,0), F(27430,6,118,1301,0), F(22750,8,111,1302,0), ROW(30864,13,99,144,1,30,30,0),
    ROW(30864,13,99,144,3,31,37,0), F(218,4,115,302,0), F(230,8,109,0,0), F(34757,10,110,233,2),
    F(15615,11,116,144,0), F(20466,13,108,289,3), F(23252,14,109,233,2), F(34768,17,109,233,2),
    F(20982,17,110,289,3), F(34813,6,119,158,0), F(34820,15,112,1189,0), F(34813,6,119,158,0),
    F(34863,10,112,869,0), F(19,4,110,144,0), F(1585,5,118,144,2), F(34884,9,118,1307,3), F(19,4,110,144,2),
    F(5265,6,104,144,2), F(34911,8,104,158,2), ROW(16312,8,112,837,2,30,37,23937), F(30213,13,99,158,0),
    F(34937,6,112,144,2), F(19056,9,115,1308,3), F(34944,12,99,1309,3), F(30267,4,101,1197,3),
    F(34977,5,115,1310,3), F(30277,7,104,1199,3), F(30285,9,116,1200,3), F(30851,12,114,1287,0),
    F(4879,13,114,1311,0), F(2085,7,99,233,2), ROW(29897,4,109,1312,3,37,37,0), F(16307,4,112,158,0),
    F(7985,7,115,144,1), F(5830,4,104,144,2), F(2341,4,112,144,2), F(16307,4,112,619,0), F(35053,6,115,1313,2),
    ROW(16312,8,112,1314,3,37,37,0), F(35060,11,104,1315,2), F(5830,4,104,144,2), F(16307,4,112,619,0),
    F(19,4,110,144,0), F(35106,7,115,144,2), F(18762,8,114,170,2), F(30363,9,109,144,0), F(35114,11,115,144,2),
    ROW(35126,16,98,146,2,37,37,0), F(35143,16,109,1316,3), F(35160,17,114,1317,3), F(19,4,110,144,0),
    F(23783,10,100,144,0), F(35227,3,97,1318,2), F(35231,4,100,1318,2), ROW(299,6,97,1319,2,34,37,0),
    ROW(35260,9,101,1320,3,34,37,0), ROW(35292,3,103,147,0,31,37,0), ROW(15,3,117,147,0,31,37,0),
    ROW(15531,18,115,736,2,31,37,0), F(35321,9,115,163,0), F(306,6,114,144,2), F(327,7,109,144,2),
    F(306,6,114,144,2), F(35384,6,115,158,2), F(327,7,109,144,2), F(35391,8,101,158,0), F(35321,9,115,163,0),
    F(35400,10,102,163,0), F(23419,11,99,144,2), F(19,4,110,144,0), F(18762,8,114,170,2), F(30363,9,109,144,0),
    ROW(35432,12,118,1321,3,36,37,0), F(35160,17,114,1317,3), ROW(19,4,110,1287,0,31,37,0),
    ROW(4787,9,114,1322,2,31,37,0), ROW(19,4,110,1287,0,37,37,0), ROW(35497,8,113,288,1,37,37,0),
    ROW(19,4,110,1287,0,37,37,0), ROW(35542,6,112,288,3,37,37,0), ROW(35549,12,112,288,3,37,37,0),
    ROW(306,6,114,144,0,37,37,0), ROW(223,6,115,1323,0,37,37,0), ROW(327,7,109,144,2,37,37,0),
    ROW(35588,10,97,896,3,37,37,0), ROW(10838,10,118,604,3,37,37,0), ROW(20657,18,108,163,0,37,37,0),
    ROW(24245,8,109,158,0,35,35,0), F(213,4,107,1327,0), F(9074,4,117,1328,3), F(7979,5,103,1329,3),
    F(4952,14,115,1330,3), F(16123,5,118,146,0), F(16129,9,97,146,0), F(4787,9,114,146,0), F(34757,10,110,146,0),
    F(35854,12,99,170,2), F(16123,5,118,146,0), F(16153,15,110,146,0), ROW(213,4,107,1331,0,30,31,0),
    ROW(9074,4,117,1332,3,30,31,0), ROW(7979,5,103,1333,3,30,31,0), ROW(4952,14,115,1334,3,30,31,0),
    ROW(16123,5,118,146,0,30,31,0), ROW(16129,9,97,146,0,30,31,0), ROW(4787,9,114,146,0,30,31,0),
    ROW(34757,10,110,146,0,30,31,0), ROW(35854,12,99,170,2,30,31,0), ROW(16123,5,118,146,0,30,31,0),
    ROW(16153,15,110,146,0,30,31,0), ROW(19,4,110,144,0,33,37,0), F(36008,7,105,1335,3), F(9378,11,112,289,3),
    F(20982,17,110,289,3), F(16307,4,112,619,3), F(36037,7,101,158,3), F(16312,8,112,837,3),
    ROW(293,5,99,147,2,34,37,0), ROW(2549,8,99,1336,3,34,37,0), ROW(8541,9,115,505,2,34,37,0),
    ROW(32351,11,97,170,3,34,37,0), ROW(4842,11,116,1337,2,34,37,0), ROW(9710,14,97,1338,2,34,37,0),
    ROW(18649,15,100,144,0,34,37,0), ROW(25433,6,111,1065,3,34,37,0), ROW(320,6,115,1340,0,34,37,0),
    ROW(15285,8,114,233,2,34,37,0), ROW(9944,4,112,144,0,34,37,0), ROW(17967,6,100,144,0,34,37,0),
    ROW(9949,6,100,144,0,34,37,0), ROW(13934,7,114,144,0,34,37,0), ROW(17974,7,115,143,3,34,37,0),
    ROW(32351,11,97,170,3,34,37,0), ROW(4842,11,116,1337,2,34,37,0), ROW(36133,16,99,1341,2,34,37,0),
    ROW(26495,17,98,233,2,34,37,0), ROW(9980,18,115,557,2,37,37,0), ROW(26538,24,98,233,2,34,37,0),
    ROW(293,5,99,147,2,33,37,0), ROW(2549,8,99,1342,3,34,37,0), ROW(8541,9,115,507,2,33,37,0),
    ROW(32351,11,97,170,3,33,37,0), ROW(4842,11,116,1343,2,33,37,0), ROW(9710,14,97,1344,2,33,37,0),
    ROW(18649,15,100,144,0,33,37,0), ROW(25433,6,111,1067,3,33,37,0), ROW(320,6,115,1346,0,33,37,0),
    ROW(15285,8,114,233,2,33,37,0), ROW(9944,4,112,144,0,33,37,0), ROW(17967,6,100,144,0,33,37,0),
    ROW(9949,6,100,144,0,33,37,0), ROW(13934,7,114,144,0,33,37,0), ROW(17974,7,115,143,3,34,37,0),
    ROW(32351,11,97,170,1,33,33,0), ROW(32351,11,97,170,3,34,37,0), ROW(4842,11,116,1343,2,33,37,0),
    ROW(36133,16,99,1347,2,34,37,0), ROW(26495,17,98,233,2,34,37,0), ROW(9980,18,115,562,2,37,37,0),
    ROW(26538,24,98,233,2,34,37,0), ROW(15285,8,114,1348,2,34,37,0), ROW(25433,6,111,1069,3,32,37,0),
    ROW(320,6,115,1351,0,32,37,0), ROW(15285,8,114,233,2,32,37,0), ROW(9944,4,112,144,0,32,37,0),
    ROW(17967,6,100,144,0,32,37,0), ROW(9949,6,100,144,0,32,37,0), ROW(13934,7,114,144,0,32,37,0),
    ROW(17974,7,115,143,3,34,37,0), ROW(32351,11,97,170,1,32,33,0), ROW(32351,11,97,170,3,34,37,0),
    ROW(4842,11,116,1244,2,33,37,0), ROW(36133,16,99,1348,2,34,37,0), ROW(26495,17,98,233,2,34,37,0),
    ROW(9980,18,115,567,2,37,37,0), ROW(26538,24,98,233,2,34,37,0), ROW(25433,6,111,1071,3,31,33,0),
    ROW(320,6,115,1354,0,31,33,0), ROW(15285,8,114,233,2,31,33,0), ROW(9944,4,112,144,0,31,33,0),
    ROW(17967,6,100,144,0,31,33,0), ROW(9949,6,100,144,0,31,33,0), ROW(13934,7,114,144,0,31,33,0),
    ROW(32351,11,97,170,1,32,33,0), ROW(4842,11,116,1249,2,33,33,0), ROW(26006,7,114,1355,0,30,30,0),
    ROW(1948,8,110,144,2,30,30,0), ROW(36557,21,118,293,0,30,30,0), ROW(36579,21,118,293,0,30,30,0),
    F(18507,3,107,144,0), F(27430,6,118,233,2), F(22750,8,111,1356,0), ROW(1585,5,118,288,0,34,37,0),
    ROW(36671,13,114,1357,3,34,37,0), ROW(36704,3,105,147,3,34,37,0), ROW(6086,4,98,170,3,34,37,0),
    ROW(36708,4,105,736,2,36,37,0), ROW(36713,5,98,1358,2,36,37,0), ROW(4280,6,115,144,3,34,37,0),
    ROW(36719,7,115,233,2,36,37,0), ROW(7993,7,118,144,3,34,37,0), ROW(13789,8,118,233,2,36,37,0),
    ROW(26634,8,99,1112,2,34,37,0), ROW(36755,10,99,144,0,34,37,0), ROW(23533,7,109,1359,3,37,37,0),
    ROW(1347,8,111,1360,3,37,37,0), ROW(36827,11,99,1361,3,36,36,0), ROW(36839,20,97,288,3,36,36,0),
    ROW(1585,5,118,288,0,34,37,0), ROW(1585,5,118,288,0,33,37,0), ROW(36671,13,114,1362,3,34,37,0),
    ROW(36704,3,105,147,3,33,37,0), ROW(6086,4,98,170,3,33,37,0), ROW(36708,4,105,736,2,36,37,0),
    ROW(36713,5,98,1358,2,36,37,0), ROW(4280,6,115,144,3,33,37,0), ROW(36719,7,115,233,2,36,37,0),
    ROW(7993,7,118,144,3,33,37,0), ROW(13789,8,118,233,2,36,37,0), ROW(26634,8,99,1119,2,33,37,0),
    ROW(36755,10,99,144,0,33,37,0), ROW(23533,7,109,1363,3,37,37,0), ROW(1347,8,111,1364,3,37,37,0),
    ROW(36827,11,99,1365,3,36,36,0), ROW(36839,20,97,288,3,36,36,0), ROW(1585,5,118,288,0,33,37,0),
    ROW(1585,5,118,288,0,33,33,0), ROW(36704,3,105,147,3,30,30,0), ROW(6086,4,98,170,3,30,30,0),
    ROW(19,4,110,144,0,30,30,0), ROW(4280,6,115,144,3,30,30,0), ROW(7993,7,118,144,3,30,30,0),
    ROW(37411,8,105,1374,3,30,30,0), ROW(35497,8,113,288,3,30,30,0), ROW(37420,11,115,1375,3,30,30,0),
    ROW(18507,3,107,144,0,31,37,0), ROW(27430,6,118,233,2,31,37,0), ROW(22750,8,111,1376,0,31,37,0),
    F(19,4,110,144,0), F(4335,8,115,289,3), F(288,4,116,1377,0), F(1585,5,118,288,3), F(37522,12,97,288,3),
    F(37535,18,97,158,3), F(288,4,116,1378,0), F(1585,5,118,158,0), F(30295,13,112,158,0), F(1585,5,118,288,3),
    F(37522,12,97,288,3), F(37535,18,97,158,3), F(37674,2,105,144,2), F(37677,3,110,1293,3), F(37681,4,36,144,3),
    F(37686,4,101,1380,2), F(288,4,116,144,2), F(37691,5,97,1381,2), F(37697,5,97,1381,2), F(29767,5,105,1382,3),
    F(37703,5,111,1381,2), F(37709,5,116,144,2), F(37715,6,102,144,2), F(37722,7,36,1383,2), F(19151,7,100,1384,3),
    F(37730,7,101,1384,3), F(37738,7,109,1385,3), F(37746,7,109,1385,3), F(37754,7,112,144,2),
    F(37762,8,109,147,3), F(37771,8,109,147,3), F(37780,8,110,170,2), F(19847,8,114,233,2), F(37789,9,109,147,3),
    F(37799,9,109,147,3), F(37809,10,109,1385,3), F(37820,10,112,1386,2), F(37831,11,100,1387,2),
    F(1591,11,100,144,2), F(37843,11,117,170,2), F(37855,12,100,1388,2), F(37868,12,101,1389,3),
    F(37881,13,109,147,3), F(37895,13,109,147,3), F(37909,15,97,1382,3), F(37925,16,101,170,2),
    F(37942,16,101,170,2), F(37959,17,112,1386,2), F(37977,20,97,1382,3), F(37998,21,120,144,3),
    F(38020,22,120,144,3), F(38043,24,120,1390,2), F(38068,26,120,170,2), F(38095,26,120,233,2),
    F(38122,30,120,170,2), F(38153,36,120,170,3), F(38224,16,115,144,0), F(38241,17,108,144,3),
    F(38259,18,115,144,0), F(38332,8,106,144,0), F(19,4,110,144,0), F(288,4,116,144,0), F(37715,6,102,144,2),
    F(38332,8,106,144,0), F(4748,8,112,158,2), F(1591,11,100,144,2), ROW(288,4,116,144,2,37,37,0),
    ROW(38404,5,116,158,3,37,37,0), ROW(38410,9,97,144,2,37,37,0), ROW(5687,11,97,158,3,37,37,0),
    F(288,4,116,1012,0), F(223,6,115,887,0), F(18507,3,107,144,0), F(29897,4,109,158,3), F(2341,4,112,144,0),
    ROW(9074,4,117,147,3,37,37,0), F(22264,6,115,1392,3), F(15779,9,99,1393,3), F(22308,11,100,1394,3),
    ROW(38534,14,112,1395,3,34,37,0), F(38549,18,99,1396,3), F(38568,19,115,1397,3), F(29897,4,109,158,3),
    F(2341,4,112,144,0), ROW(9074,4,117,147,3,37,37,0), F(34312,8,102,1398,3), F(38613,16,114,1399,3),
    F(34312,8,102,1398,3), ROW(38646,10,102,1400,3,34,37,0), F(38657,12,115,1401,3), F(38670,15,99,1402,3),
    F(38613,16,114,1399,3), F(19,4,110,144,2), F(29773,8,111,170,3), F(38742,7,115,147,0),
    ROW(27430,6,118,1301,2,34,37,0), ROW(22750,8,111,1405,2,34,37,0), ROW(19015,5,105,1406,3,36,37,0),
    F(38957,10,0,0,0), F(2341,4,112,144,2), F(39014,7,98,429,0), F(39022,8,112,1408,1), F(16307,4,112,158,0),
    F(9079,5,101,144,3), F(16312,8,112,837,0), F(19,4,110,144,0), F(40,9,110,144,0), ROW(19,4,110,144,0,30,31,0),
    ROW(40,9,110,144,0,30,31,0), F(39239,4,99,144,0), F(39244,6,101,233,2), ROW(15285,8,114,1341,2,34,37,0),
    ROW(19,4,110,144,0,34,37,0), ROW(293,5,99,147,2,34,37,0), ROW(2549,8,99,1336,3,34,37,0),
    ROW(8541,9,115,505,2,34,37,0), ROW(4842,11,116,1337,2,34,37,0), ROW(9710,14,97,1338,2,34,37,0),
    ROW(18649,15,100,144,0,34,37,0), ROW(15285,8,114,1347,2,34,37,0), ROW(19,4,110,144,0,33,37,0),
    ROW(293,5,99,147,2,33,37,0), ROW(2549,8,99,1342,3,34,37,0), ROW(8541,9,115,507,2,33,37,0),
    ROW(4842,11,116,1343,2,33,37,0), ROW(9710,14,97,1344,2,33,37,0), ROW(18649,15,100,144,0,33,37,0),
    ROW(18507,3,107,144,2,33,37,0), ROW(1585,5,118,144,2,33,37,0), ROW(18511,6,101,1411,2,33,37,0),
    ROW(22750,8,111,1412,2,33,37,39611), ROW(22759,17,116,147,3,33,37,0), ROW(19,4,110,144,0,33,37,0),
    ROW(293,5,99,147,2,33,37,0), ROW(2549,8,99,1243,3,34,37,0), ROW(8541,9,115,509,2,33,37,0),
    ROW(4842,11,116,1244,2,33,37,0), ROW(9710,14,97,1245,2,33,37,0), ROW(18649,15,100,144,0,33,37,0),
    ROW(18507,3,107,144,2,33,33,0), ROW(1585,5,118,144,2,33,33,0), ROW(18511,6,101,890,2,33,33,0),
    ROW(22750,8,111,1413,2,33,33,39611), ROW(22759,17,116,147,3,33,33,0), ROW(19,4,110,144,0,33,33,0),
    ROW(293,5,99,147,2,33,33,0), ROW(8541,9,115,511,2,33,33,0), ROW(4842,11,116,1249,2,33,33,0),
    ROW(9710,14,97,1250,2,33,33,0), ROW(18649,15,100,144,0,33,33,0), ROW(19151,7,100,288,1,34,37,0),
    ROW(39806,10,118,1415,3,34,37,0), ROW(39817,11,118,1416,2,34,37,0), ROW(36827,11,99,1361,3,37,37,0),
    ROW(39855,16,100,288,3,37,37,0), ROW(39872,18,99,288,3,37,37,0), ROW(35542,6,112,288,3,37,37,0),
    ROW(35549,12,112,288,3,37,37,0), ROW(19151,7,100,288,1,34,37,0), ROW(39806,10,118,1417,3,34,37,0),
    ROW(39817,11,118,1416,2,34,37,0), ROW(36827,11,99,1365,3,37,37,0), ROW(39855,16,100,288,3,37,37,0),
    ROW(39872,18,99,288,3,37,37,0), ROW(18507,3,107,144,0,33,37,0), ROW(1585,5,118,144,2,33,37,0),
    ROW(18511,6,101,1411,0,33,37,0), ROW(18518,9,116,163,3,33,37,0), ROW(1585,5,118,288,0,32,37,0),
    ROW(36671,13,114,1418,3,34,37,0), ROW(36704,3,105,147,3,32,37,0), ROW(6086,4,98,170,3,32,37,0),
    ROW(36708,4,105,736,2,36,37,0), ROW(36713,5,98,1358,2,36,37,0), ROW(4280,6,115,144,3,32,37,0),
    ROW(36719,7,115,233,2,36,37,0), ROW(7993,7,118,144,3,32,37,0), ROW(13789,8,118,233,2,36,37,0),
    ROW(26634,8,99,1121,2,33,37,0), ROW(36755,10,99,144,0,33,37,0), ROW(23533,7,109,1419,3,37,37,0),
    ROW(1347,8,111,1420,3,37,37,0), ROW(36827,11,99,1421,3,36,36,0), ROW(36839,20,97,288,3,36,36,0),
    ROW(36704,3,105,147,3,31,33,0), ROW(6086,4,98,170,3,31,33,0), ROW(4280,6,115,144,3,31,33,0),
    ROW(7993,7,118,144,3,31,33,0), ROW(26634,8,99,1123,2,33,33,0), ROW(36755,10,99,144,0,33,33,0),
    ROW(36708,4,105,736,0,30,30,0), ROW(36719,7,115,233,0,30,30,0), F(29075,3,117,144,2), F(1591,11,100,144,2),
    F(40588,4,0,0,0), ROW(19,4,110,144,2,37,37,0), ROW(38404,5,116,288,3,37,37,0), ROW(40626,8,99,288,3,37,37,0),
    ROW(40635,9,97,288,3,37,37,0), F(19,4,110,144,2), F(29767,5,105,1184,2), F(29773,8,111,170,3),
    F(29767,5,105,1188,2), ROW(9074,4,117,147,3,37,37,0), ROW(40741,7,107,144,2,34,37,0),
    ROW(40749,7,107,144,2,34,37,0), ROW(11435,10,115,144,2,34,37,0), ROW(40757,15,117,145,2,35,37,0),
    ROW(40773,20,99,144,2,34,37,0), ROW(40794,20,99,144,2,34,37,0), ROW(12313,20,109,158,3,34,37,0),
    F(19,4,110,144,3), F(2341,4,112,144,0), ROW(9074,4,117,147,3,37,37,0), F(29773,8,111,170,3),
    F(11435,10,115,144,3), F(20466,13,108,289,3), F(2341,4,112,144,0), ROW(9074,4,117,147,3,37,37,0),
    F(24870,8,97,144,2), F(9267,17,101,147,3), F(5864,9,102,144,0), F(239,10,97,144,2), F(40928,7,100,288,0),
    F(13539,8,114,144,0), F(30864,13,99,144,2), ROW(18507,3,107,144,0,34,37,0), ROW(2341,4,112,144,0,34,37,0),
    ROW(29773,8,111,170,3,34,37,0), ROW(12078,10,118,144,0,34,37,0), F(18507,3,107,144,0), F(19,4,110,144,2),
    F(29773,8,111,170,3), ROW(41092,8,105,144,2,36,37,0), ROW(41119,6,104,1423,2,31,37,0),
    ROW(327,7,109,144,3,36,37,0), ROW(38957,10,114,1424,0,31,37,0), ROW(18507,3,107,144,2,34,37,0),
    ROW(1585,5,118,144,2,34,37,0), ROW(18511,6,101,888,2,34,37,0), ROW(22750,8,111,1425,2,34,37,39611),
    ROW(22759,17,116,147,3,34,37,0), ROW(18507,3,107,144,2,33,37,0), ROW(1585,5,118,144,2,33,37,0),
    ROW(18511,6,101,889,2,33,37,0), ROW(22750,8,111,1426,2,33,37,39611), ROW(22759,17,116,147,3,33,37,0),
    ROW(1957,14,110,1427,3,30,30,0), ROW(41308,23,118,293,0,30,30,0), ROW(25338,3,109,288,3,34,37,0),
    ROW(25342,3,109,288,3,34,37,0), ROW(41362,4,115,288,3,34,37,0), ROW(19151,7,100,288,1,34,37,0),
    ROW(39806,10,118,1428,3,34,37,0), ROW(39817,11,118,1416,2,34,37,0), ROW(36827,11,99,1421,3,37,37,0),
    ROW(39855,16,100,288,3,37,37,0), ROW(39872,18,99,288,3,37,37,0), F(40588,4,114,144,0), F(306,6,114,1429,3),
    F(327,7,109,144,2), F(5864,9,102,144,2), F(41535,15,111,170,3), F(28762,17,109,144,2),
    ROW(19,4,110,144,0,30,30,0),
};

const kube_schema builtin_schemas[] = {
    STRUCT(1,GRANULAR,436,0,0,16,0x1000), STRUCT(206,GRANULAR,138,0,16,5,0xe), STRUCT(250,GRANULAR,292,0,21,5,0xe),
    STRUCT(257,GRANULAR,258,0,26,5,0xe), STRUCT(265,GRANULAR,479,0,31,4,0x6),
    STRUCT(279,GRANULAR,217,0,35,17,0x1f640), STRUCT(279,GRANULAR,393,0,52,17,0x19380),
    STRUCT(551,GRANULAR,160,0,69,4,0x6), STRUCT(560,GRANULAR,132,0,73,5,0xe), STRUCT(569,GRANULAR,344,0,78,7,0x8),
    STRUCT(605,GRANULAR,171,0,85,4,0x6), STRUCT(623,GRANULAR,609,0,89,5,0xe), STRUCT(634,GRANULAR,135,0,94,5,0xe),
    STRUCT(645,GRANULAR,441,0,99,5,0xe), STRUCT(656,GRANULAR,351,0,104,5,0xe),
    STRUCT(667,GRANULAR,416,0,109,5,0xe), STRUCT(685,GRANULAR,471,0,114,4,0x2),
    STRUCT(711,GRANULAR,575,0,118,5,0xe), STRUCT(728,GRANULAR,575,0,123,5,0xe),
    STRUCT(746,GRANULAR,575,0,128,5,0xe), STRUCT(764,GRANULAR,590,0,133,4,0x6),
    STRUCT(781,GRANULAR,590,0,137,4,0x6), STRUCT(799,GRANULAR,590,0,141,4,0x6),
    STRUCT(817,GRANULAR,590,0,145,4,0x6), STRUCT(835,GRANULAR,607,0,149,4,0x6),
    STRUCT(848,GRANULAR,182,0,153,6,0x4), STRUCT(872,GRANULAR,60,0,159,5,0xe),
    STRUCT(885,GRANULAR,208,0,164,4,0x4), STRUCT(906,GRANULAR,454,0,168,4,0x6),
    STRUCT(919,GRANULAR,454,0,172,4,0x6), STRUCT(937,GRANULAR,454,0,176,4,0x6),
    STRUCT(956,GRANULAR,253,0,180,5,0xe), STRUCT(969,GRANULAR,49,0,185,5,0xe), STRUCT(983,GRANULAR,65,0,190,5,0xe),
    STRUCT(997,GRANULAR,397,0,195,5,0xe), STRUCT(1011,GRANULAR,397,0,200,5,0xe),
    STRUCT(1030,GRANULAR,244,0,205,4,0x6), STRUCT(1044,GRANULAR,70,0,209,5,0xe),
    STRUCT(1058,GRANULAR,476,0,214,5,0x6), STRUCT(1089,GRANULAR,499,0,219,4,0x6),
    STRUCT(1104,GRANULAR,499,0,223,4,0x6), STRUCT(1124,GRANULAR,499,0,227,4,0x6),
    STRUCT(1144,GRANULAR,499,0,231,4,0x6), STRUCT(1165,GRANULAR,315,0,235,4,0x6),
    STRUCT(1189,GRANULAR,480,0,239,5,0x6), STRUCT(1221,GRANULAR,465,0,244,5,0xe),
    STRUCT(1236,GRANULAR,465,0,249,5,0xe), STRUCT(1256,GRANULAR,465,0,254,5,0xe),
    STRUCT(1277,GRANULAR,77,0,259,5,0xe), STRUCT(1292,GRANULAR,90,0,264,5,0xe),
    STRUCT(1307,GRANULAR,443,0,269,4,0x6), STRUCT(1323,GRANULAR,469,0,273,6,0x6),
    STRUCT(1367,GRANULAR,614,0,279,10,0x12), STRUCT(1490,GRANULAR,87,0,289,5,0xe),
    STRUCT(1506,GRANULAR,390,0,294,6,0x2e), STRUCT(1551,GRANULAR,457,0,300,4,0x6),
    STRUCT(1568,GRANULAR,585,0,304,7,0x6), STRUCT(1634,GRANULAR,536,0,311,5,0xe),
    STRUCT(1651,GRANULAR,536,0,316,5,0xe), STRUCT(1673,GRANULAR,536,0,321,5,0xe),
    STRUCT(1695,GRANULAR,536,0,326,5,0xe), STRUCT(1718,GRANULAR,536,0,331,5,0xe),
    STRUCT(1741,GRANULAR,545,0,336,7,0xa), STRUCT(1824,GRANULAR,334,0,343,5,0xe),
    STRUCT(1841,GRANULAR,555,0,348,4,0x6), STRUCT(1858,GRANULAR,555,0,352,4,0x6),
    STRUCT(1880,GRANULAR,555,0,356,4,0x6), STRUCT(1902,GRANULAR,555,0,360,4,0x6),
    STRUCT(1925,GRANULAR,555,0,364,6,0x12), STRUCT(1972,GRANULAR,161,0,370,4,0x6),
    STRUCT(1995,GRANULAR,161,0,374,4,0x6), STRUCT(2019,GRANULAR,161,0,378,4,0x6),
    STRUCT(2043,GRANULAR,301,0,382,8,0x20), STRUCT(2103,GRANULAR,352,0,390,6,0x4),
    STRUCT(2175,GRANULAR,55,0,396,5,0xe), STRUCT(2199,GRANULAR,181,0,401,4,0x2),
    STRUCT(2229,GRANULAR,509,0,405,5,0xe), STRUCT(2248,GRANULAR,509,0,410,5,0xe),
    STRUCT(2272,GRANULAR,509,0,415,5,0xe), STRUCT(2297,GRANULAR,418,0,420,5,0xe),
    STRUCT(2322,GRANULAR,306,0,425,3,0x0), STRUCT(2346,GRANULAR,270,0,425,3,0x0),
    STRUCT(2366,GRANULAR,282,0,428,5,0xe), STRUCT(2386,GRANULAR,296,0,433,7,0x0),
    STRUCT(2406,GRANULAR,618,0,440,5,0xe), STRUCT(2426,GRANULAR,567,0,445,5,0xe),
    STRUCT(2453,GRANULAR,85,0,450,4,0x6), STRUCT(2474,GRANULAR,85,0,454,4,0x6),
    STRUCT(2500,GRANULAR,85,0,458,4,0x6), STRUCT(2527,GRANULAR,613,0,462,7,0x24),
    STRUCT(2606,GRANULAR,477,0,239,5,0x6), STRUCT(2628,GRANULAR,155,0,469,4,0x6),
    STRUCT(2650,GRANULAR,155,0,473,4,0x6), STRUCT(2677,GRANULAR,155,0,477,4,0x6),
    STRUCT(2705,GRANULAR,59,0,481,5,0xd), STRUCT(2736,GRANULAR,472,0,486,5,0xe),
    STRUCT(2759,GRANULAR,355,0,425,3,0x0), STRUCT(2782,GRANULAR,105,0,491,5,0xe),
    STRUCT(2805,GRANULAR,532,0,496,5,0xe), STRUCT(2835,GRANULAR,532,0,501,5,0xe),
    STRUCT(2865,GRANULAR,283,0,506,5,0xe), STRUCT(2890,GRANULAR,157,0,511,5,0xe),
    STRUCT(2915,GRANULAR,157,0,516,5,0xe), STRUCT(2945,GRANULAR,157,0,521,5,0xe),
    STRUCT(2976,GRANULAR,305,0,526,3,0x0), STRUCT(3001,GRANULAR,326,0,529,5,0xe),
    STRUCT(3026,GRANULAR,543,0,534,4,0x6), STRUCT(3051,GRANULAR,543,0,538,4,0x6),
    STRUCT(3081,GRANULAR,543,0,542,4,0x6), STRUCT(3111,GRANULAR,543,0,546,4,0x6),
    STRUCT(3142,GRANULAR,543,0,550,4,0x6), STRUCT(3173,GRANULAR,622,0,554,5,0xa),
    STRUCT(3198,GRANULAR,622,0,559,5,0xa), STRUCT(3228,GRANULAR,622,0,564,5,0xa),
    STRUCT(3259,GRANULAR,103,0,569,5,0xe), STRUCT(3285,GRANULAR,114,0,574,5,0xe),
    STRUCT(3312,GRANULAR,114,0,579,5,0xe), STRUCT(3339,GRANULAR,7,0,584,4,0x6),
    STRUCT(3366,GRANULAR,7,0,588,4,0x6), STRUCT(3398,GRANULAR,7,0,592,4,0x6),
    STRUCT(3431,GRANULAR,538,0,596,6,0x2), STRUCT(3503,GRANULAR,546,0,602,6,0x4),
    STRUCT(3561,GRANULAR,101,0,608,5,0xe), STRUCT(3588,GRANULAR,604,0,613,5,0xe),
    STRUCT(3615,GRANULAR,604,0,618,5,0xe), STRUCT(3647,GRANULAR,604,0,623,5,0xe),
    STRUCT(3680,GRANULAR,32,0,628,5,0xe), STRUCT(3708,GRANULAR,96,0,491,5,0xe),
    STRUCT(3736,GRANULAR,151,0,633,5,0xe), STRUCT(3765,GRANULAR,551,0,638,5,0xa),
    STRUCT(3800,GRANULAR,20,0,643,5,0xe), STRUCT(3829,GRANULAR,20,0,648,5,0xe),
    STRUCT(3863,GRANULAR,20,0,653,5,0xe), STRUCT(3898,GRANULAR,406,0,658,5,0xe),
    STRUCT(3928,GRANULAR,406,0,663,5,0xe), STRUCT(3963,GRANULAR,12,0,668,4,0x2),
    STRUCT(4004,GRANULAR,8,0,672,4,0x6), STRUCT(4038,GRANULAR,8,0,676,4,0x6), STRUCT(4077,GRANULAR,8,0,680,4,0x6),
    STRUCT(4117,GRANULAR,26,0,684,4,0x2), STRUCT(4151,GRANULAR,21,0,688,4,0x6),
    STRUCT(4187,GRANULAR,21,0,692,4,0x6), STRUCT(4228,GRANULAR,21,0,696,4,0x6), SCALAR(4270,STRING),
    SCALAR(4280,STRING), MAP(4287,GRANULAR,144,0), LIST(0,SET,144,700,0), SCALAR(4305,INT64),
    LIST(0,ATOMIC,362,700,0), LIST(0,BY_KEYS,363,700,1), SCALAR(4311,TIME), STRUCT(4316,GRANULAR,141,0,701,17,0x4),
    STRUCT(4557,GRANULAR,142,0,718,11,0x0), STRUCT(4692,GRANULAR,313,0,729,44,0x4000),
    STRUCT(5240,GRANULAR,314,0,773,23,0x0), STRUCT(5526,GRANULAR,276,0,796,8,0x0),
    STRUCT(5631,GRANULAR,277,0,804,14,0x420), LIST(0,ATOMIC,419,700,0), SCALAR(5777,INT32),
    STRUCT(5783,GRANULAR,218,0,818,2,0x2), STRUCT(5815,GRANULAR,219,0,820,2,0x0),
    STRUCT(5845,ATOMIC,281,0,822,7,0x0), SCALAR(5874,MICRO_TIME), SCALAR(5891,TIME),
    STRUCT(5783,GRANULAR,394,0,829,2,0x3), STRUCT(5903,GRANULAR,163,0,831,7,0x0),
    STRUCT(6016,GRANULAR,133,0,838,1,0x0), STRUCT(6038,GRANULAR,134,0,839,2,0x1), MAP(6053,GRANULAR,421,0),
    SCALAR(6072,STRING), SCALAR(6086,BOOL), STRUCT(6091,GRANULAR,611,0,841,1,0x1),
    STRUCT(6114,GRANULAR,612,0,842,1,0x0), STRUCT(6145,GRANULAR,136,0,843,8,0xa),
    STRUCT(6282,GRANULAR,137,0,851,3,0x0), STRUCT(6335,GRANULAR,451,0,854,4,0x0),
    STRUCT(6386,GRANULAR,452,0,858,1,0x1), STRUCT(6416,GRANULAR,356,0,859,20,0x0),
    STRUCT(6738,GRANULAR,357,0,879,2,0x2), STRUCT(6755,GRANULAR,423,0,881,1,0x1),
    STRUCT(6777,GRANULAR,424,0,882,5,0x0), STRUCT(6840,GRANULAR,430,0,887,8,0x0),
    STRUCT(6981,GRANULAR,581,0,895,9,0x20), STRUCT(7084,GRANULAR,582,0,904,2,0x0),
    STRUCT(7107,GRANULAR,581,0,906,9,0x20), STRUCT(7129,GRANULAR,582,0,915,2,0x0),
    STRUCT(7153,GRANULAR,581,0,917,7,0x28), STRUCT(7199,GRANULAR,582,0,924,2,0x0),
    STRUCT(7223,GRANULAR,601,0,926,3,0x2), STRUCT(7303,GRANULAR,601,0,929,3,0x2),
    STRUCT(7325,GRANULAR,601,0,932,2,0x2), STRUCT(7347,GRANULAR,601,0,934,2,0x1),
    STRUCT(7379,GRANULAR,608,0,936,11,0x0), STRUCT(7616,GRANULAR,62,0,947,5,0x7),
    STRUCT(7685,GRANULAR,63,0,952,10,0x1a2), LIST(0,ATOMIC,482,700,0), STRUCT(7853,GRANULAR,455,0,962,1,0x0),
    STRUCT(7880,GRANULAR,455,0,963,1,0x0), STRUCT(7902,GRANULAR,455,0,964,1,0x0),
    STRUCT(7925,GRANULAR,255,0,965,1,0x0), STRUCT(7942,GRANULAR,256,0,966,2,0x0),
    STRUCT(7961,GRANULAR,51,0,968,7,0x30), STRUCT(8069,GRANULAR,52,0,975,1,0x0),
    STRUCT(8089,GRANULAR,67,0,976,8,0x1c), STRUCT(8138,GRANULAR,68,0,984,9,0x0),
    STRUCT(8246,GRANULAR,399,0,993,4,0xa), STRUCT(8330,GRANULAR,400,0,997,1,0x0),
    STRUCT(8350,GRANULAR,399,0,998,4,0xa), STRUCT(8373,GRANULAR,400,0,1002,1,0x0),
    STRUCT(8398,GRANULAR,246,0,1003,1,0x1), STRUCT(8423,GRANULAR,72,0,1004,4,0x6),
    STRUCT(8441,GRANULAR,73,0,1008,7,0x1), STRUCT(8482,GRANULAR,475,0,1015,1,0x0),
    STRUCT(8522,GRANULAR,501,0,1016,3,0x0), STRUCT(8572,GRANULAR,501,0,1019,3,0x0),
    STRUCT(8596,GRANULAR,501,0,1022,3,0x0), STRUCT(8620,GRANULAR,501,0,1025,3,0x0),
    STRUCT(8645,GRANULAR,316,0,1028,2,0x3), STRUCT(8664,ATOMIC,481,0,1030,3,0x7), LIST(0,ATOMIC,512,700,0),
    STRUCT(8684,GRANULAR,466,0,1033,1,0x0), STRUCT(8709,GRANULAR,467,0,1034,1,0x0),
    STRUCT(8730,GRANULAR,466,0,1035,1,0x0), STRUCT(8754,GRANULAR,467,0,1036,1,0x0),
    STRUCT(8780,GRANULAR,466,0,1037,1,0x0), STRUCT(8805,GRANULAR,467,0,1038,1,0x0),
    STRUCT(8832,GRANULAR,81,0,1039,11,0x3c), STRUCT(8950,GRANULAR,82,0,1050,10,0x101),
    STRUCT(9018,GRANULAR,91,0,1060,2,0x0), STRUCT(9053,GRANULAR,92,0,1062,4,0x1),
    STRUCT(9099,GRANULAR,445,0,1066,2,0x0), STRUCT(9130,GRANULAR,468,0,1068,1,0x0),
    STRUCT(9151,GRANULAR,470,0,1069,2,0x0), LIST(0,ATOMIC,144,700,0), SCALAR(9165,STRING),
    LIST(0,ATOMIC,522,700,0), SCALAR(9198,STRING), STRUCT(9219,GRANULAR,88,0,1071,4,0xd),
    STRUCT(9285,GRANULAR,89,0,1075,2,0x3), LIST(0,ATOMIC,525,700,0), LIST(0,ATOMIC,526,700,0), SCALAR(9327,STRING),
    STRUCT(9342,GRANULAR,462,0,1077,4,0x4), SCALAR(9402,STRING), STRUCT(9422,GRANULAR,541,0,1081,1,0x1),
    STRUCT(9451,GRANULAR,542,0,1082,3,0x0), STRUCT(9497,GRANULAR,541,0,1085,1,0x1),
    STRUCT(9523,GRANULAR,542,0,1086,4,0x0), STRUCT(9551,GRANULAR,541,0,1090,1,0x1),
    STRUCT(9577,GRANULAR,542,0,1091,4,0x0), STRUCT(9605,GRANULAR,541,0,1095,2,0x1),
    STRUCT(9632,GRANULAR,542,0,1097,4,0x0), STRUCT(9683,GRANULAR,541,0,1101,3,0x4),
    STRUCT(9743,GRANULAR,542,0,1104,4,0x0), STRUCT(9772,GRANULAR,547,0,1108,4,0x3),
    STRUCT(9814,ATOMIC,273,0,1112,1,0x1), STRUCT(9848,GRANULAR,335,0,1113,3,0x0),
    STRUCT(9895,GRANULAR,336,0,1116,2,0x0), STRUCT(9923,GRANULAR,556,0,1118,11,0x7),
    STRUCT(10045,GRANULAR,556,0,1129,11,0x7), STRUCT(10071,GRANULAR,556,0,1140,11,0x7),
    STRUCT(10097,GRANULAR,556,0,1151,8,0x7), STRUCT(10124,GRANULAR,523,0,1159,1,0x1),
    STRUCT(10167,GRANULAR,162,0,1160,6,0x14), STRUCT(10244,GRANULAR,162,0,1166,6,0x14),
    STRUCT(10272,GRANULAR,162,0,1172,6,0x2), LIST(0,BY_KEYS,161,1178,1), LIST(0,ATOMIC,574,700,0),
    STRUCT(10320,GRANULAR,57,0,700,0,0x0), STRUCT(10348,GRANULAR,58,0,1179,3,0x0), LIST(0,BY_KEYS,577,1182,1),
    STRUCT(10416,GRANULAR,510,0,1183,2,0x1), STRUCT(10460,GRANULAR,511,0,1185,1,0x0),
    STRUCT(10485,GRANULAR,510,0,1186,2,0x1), STRUCT(10513,GRANULAR,511,0,1188,1,0x0),
    STRUCT(10543,GRANULAR,510,0,1189,2,0x1), STRUCT(10572,GRANULAR,511,0,1191,1,0x0),
    STRUCT(10603,GRANULAR,420,0,1192,3,0x7), STRUCT(10649,GRANULAR,421,0,1195,2,0x0),
    STRUCT(10680,GRANULAR,289,0,1197,31,0x0), STRUCT(11019,GRANULAR,290,0,1228,4,0x0),
    STRUCT(11069,GRANULAR,620,0,1232,3,0x7), STRUCT(11102,GRANULAR,621,0,1235,4,0x1),
    STRUCT(11180,GRANULAR,570,0,1239,8,0x12), STRUCT(11211,GRANULAR,571,0,1185,1,0x0),
    STRUCT(11244,GRANULAR,86,0,1247,1,0x1), STRUCT(11280,GRANULAR,86,0,1248,1,0x1),
    STRUCT(11312,GRANULAR,86,0,1249,1,0x1), SCALAR(11345,QUANTITY), STRUCT(11363,ATOMIC,433,0,1250,2,0x0),
    STRUCT(11409,GRANULAR,156,0,1252,2,0x2), STRUCT(11458,GRANULAR,156,0,1254,2,0x2),
    STRUCT(11489,GRANULAR,156,0,1256,2,0x2), SCALAR(11521,ANY), STRUCT(11542,GRANULAR,473,0,1258,4,0x0),
    STRUCT(11624,GRANULAR,474,0,1262,7,0x3a), STRUCT(11729,GRANULAR,106,0,1269,6,0x0),
    STRUCT(11810,GRANULAR,107,0,1275,4,0x4), STRUCT(11870,GRANULAR,533,0,1279,2,0x0),
    STRUCT(11932,GRANULAR,534,0,1281,1,0x0), STRUCT(11968,GRANULAR,533,0,1282,2,0x0),
    STRUCT(12002,GRANULAR,534,0,1284,1,0x0), STRUCT(12038,GRANULAR,285,0,1285,9,0x2),
    STRUCT(12103,GRANULAR,286,0,1294,9,0x0), STRUCT(12225,GRANULAR,158,0,1303,10,0xff),
    STRUCT(12360,GRANULAR,159,0,1313,5,0x0), STRUCT(12442,GRANULAR,158,0,1318,12,0x3ff),
    STRUCT(12508,GRANULAR,159,0,1330,5,0x0), STRUCT(12544,GRANULAR,158,0,1335,10,0x1ff),
    STRUCT(12579,GRANULAR,159,0,1345,5,0x0), LIST(0,ATOMIC,158,700,0), STRUCT(12616,GRANULAR,328,0,1350,4,0x0),
    STRUCT(12645,GRANULAR,329,0,1354,6,0x1), STRUCT(12676,GRANULAR,544,0,1360,2,0x3),
    STRUCT(12705,GRANULAR,544,0,1362,2,0x3), STRUCT(12739,GRANULAR,544,0,1364,2,0x3),
    STRUCT(12773,GRANULAR,544,0,1366,2,0x3), STRUCT(12808,GRANULAR,544,0,1368,2,0x3),
    STRUCT(12843,GRANULAR,104,0,1370,1,0x0), STRUCT(12873,GRANULAR,108,0,1371,4,0xb),
    STRUCT(12943,GRANULAR,117,0,1375,5,0x14), STRUCT(13030,GRANULAR,118,0,1380,6,0x14),
    STRUCT(13108,GRANULAR,117,0,1386,4,0x5), STRUCT(13170,GRANULAR,118,0,1390,5,0x6),
    STRUCT(13235,GRANULAR,10,0,1395,7,0x0), STRUCT(13362,GRANULAR,10,0,1402,7,0x0),
    STRUCT(13398,GRANULAR,10,0,1409,7,0x0), STRUCT(13435,GRANULAR,539,0,1416,3,0x3), LIST(0,ATOMIC,666,700,0),
    LIST(0,ATOMIC,667,700,0), LIST(0,ATOMIC,668,700,0), STRUCT(13477,GRANULAR,102,0,1419,2,0x0),
    STRUCT(13508,GRANULAR,605,0,1421,1,0x1), STRUCT(13548,GRANULAR,606,0,1422,2,0x0),
    STRUCT(13581,GRANULAR,605,0,1424,1,0x1), STRUCT(13617,GRANULAR,606,0,1425,2,0x0),
    STRUCT(13655,GRANULAR,605,0,1427,2,0x1), STRUCT(13706,GRANULAR,606,0,1429,2,0x0),
    STRUCT(13745,GRANULAR,35,0,1431,6,0xf), STRUCT(13831,GRANULAR,36,0,1437,4,0x7),
    STRUCT(13894,GRANULAR,153,0,1441,8,0x50), STRUCT(13951,GRANULAR,154,0,1449,2,0x0),
    STRUCT(13998,GRANULAR,552,0,1451,4,0x2), STRUCT(14082,GRANULAR,553,0,1455,3,0x0),
    STRUCT(14139,GRANULAR,23,0,1458,7,0x0), STRUCT(14201,GRANULAR,24,0,1465,3,0x0),
    STRUCT(14249,GRANULAR,23,0,1468,7,0x0), STRUCT(14287,GRANULAR,24,0,1475,3,0x0),
    STRUCT(14327,GRANULAR,23,0,1478,7,0x0), STRUCT(14366,GRANULAR,24,0,1485,3,0x0),
    STRUCT(14407,GRANULAR,409,0,1488,3,0x1), STRUCT(14456,GRANULAR,410,0,1491,1,0x0),
    STRUCT(14492,GRANULAR,409,0,1492,3,0x1), STRUCT(14531,GRANULAR,410,0,1495,1,0x0), LIST(0,BY_KEYS,700,1178,1),
    STRUCT(14572,GRANULAR,9,0,1496,3,0x0), STRUCT(14645,GRANULAR,9,0,1499,3,0x0),
    STRUCT(14688,GRANULAR,9,0,1502,3,0x0), LIST(0,BY_KEYS,704,1178,1), STRUCT(14732,GRANULAR,22,0,1505,4,0x0),
    STRUCT(14790,GRANULAR,22,0,1509,4,0x0), STRUCT(14835,GRANULAR,22,0,1513,4,0x0),
    STRUCT(14881,GRANULAR,435,0,1517,7,0x0), STRUCT(14958,ATOMIC,437,0,1524,6,0xf),
    STRUCT(14995,GRANULAR,140,0,1530,4,0x0), STRUCT(15025,GRANULAR,148,0,1534,1,0x1), SCALAR(15042,STRING),
    STRUCT(15060,GRANULAR,144,0,1535,1,0x1), SCALAR(15080,STRING), LIST(0,ATOMIC,716,700,0),
    STRUCT(15104,GRANULAR,150,0,1536,2,0x0), STRUCT(15131,GRANULAR,304,0,1538,1,0x1), LIST(0,BY_KEYS,719,1178,1),
    STRUCT(15140,GRANULAR,164,0,1539,3,0x0), MAP(15180,GRANULAR,288,333), STRUCT(15196,GRANULAR,299,0,1542,3,0x0),
    SCALAR(15241,STRING), STRUCT(15254,GRANULAR,337,0,1545,3,0x0), LIST(0,BY_KEYS,725,1178,1),
    LIST(0,BY_KEYS,726,1548,1), LIST(0,ATOMIC,727,700,0), STRUCT(15297,GRANULAR,385,0,1549,3,0x3),
    MAP(4287,ATOMIC,144,0), SCALAR(15346,STRING), LIST(0,ATOMIC,728,700,0), LIST(0,BY_KEYS,729,1178,1),
    LIST(0,BY_KEYS,730,1178,1), STRUCT(15363,GRANULAR,311,0,1552,1,0x0), STRUCT(15398,GRANULAR,312,0,1553,13,0x0),
    LIST(0,BY_KEYS,574,1178,1), LIST(0,BY_KEYS,740,1178,1), LIST(0,BY_KEYS,741,1178,1), LIST(0,BY_KEYS,742,1566,2),
    SCALAR(15645,STRING), LIST(0,BY_KEYS,743,1548,1), SCALAR(15657,STRING), LIST(0,ATOMIC,744,700,0),
    SCALAR(15676,STRING), LIST(0,BY_KEYS,745,1182,1), LIST(0,BY_KEYS,746,1178,1), LIST(0,ATOMIC,747,700,0),
    LIST(0,BY_KEYS,748,1178,1), STRUCT(15691,GRANULAR,302,0,1568,2,0x3), LIST(0,ATOMIC,750,700,0),
    LIST(0,BY_KEYS,750,1570,1), LIST(0,ATOMIC,751,700,0), STRUCT(15759,GRANULAR,265,0,1571,1,0x0),
    STRUCT(15789,GRANULAR,269,0,1572,1,0x0), SCALAR(15840,STRING), STRUCT(15853,GRANULAR,266,0,1573,4,0x0),
    LIST(0,ATOMIC,753,700,0), STRUCT(15896,GRANULAR,268,0,1577,1,0x0), STRUCT(15912,GRANULAR,279,0,1578,11,0x7fe),
    LIST(0,BY_KEYS,755,1182,1), LIST(0,BY_KEYS,756,1182,1), LIST(0,ATOMIC,757,700,0),
    STRUCT(16070,GRANULAR,267,0,1589,1,0x1), LIST(0,ATOMIC,759,700,0), LIST(0,ATOMIC,760,700,0),
    STRUCT(16109,GRANULAR,478,0,1590,5,0x1), SCALAR(16169,STRING), SCALAR(16197,BYTES), LIST(0,BY_KEYS,761,1178,1),
    LIST(0,BY_KEYS,762,1178,1), STRUCT(16205,GRANULAR,143,0,1595,2,0x3), SCALAR(16224,STRING),
    LIST(0,ATOMIC,161,700,0), LIST(0,ATOMIC,763,700,0), LIST(0,ATOMIC,764,700,0),
    STRUCT(16245,GRANULAR,442,0,1597,2,0x0), STRUCT(16263,GRANULAR,447,0,1599,1,0x0), SCALAR(16292,STRING),
    LIST(0,BY_KEYS,767,1600,2), LIST(0,ATOMIC,768,700,0), SCALAR(16321,STRING), SCALAR(16339,STRING),
    SCALAR(16358,STRING), SCALAR(16390,STRING), STRUCT(16422,GRANULAR,358,0,1602,1,0x0),
    LIST(0,BY_KEYS,770,1182,1), STRUCT(16456,GRANULAR,249,0,1603,1,0x0), STRUCT(16478,GRANULAR,425,0,1604,1,0x0),
    LIST(0,BY_KEYS,773,1178,1), LIST(0,BY_KEYS,774,1178,1), LIST(0,BY_KEYS,775,1178,1),
    STRUCT(16506,GRANULAR,438,0,1605,2,0x0), SCALAR(16523,STRING), STRUCT(16546,GRANULAR,600,0,1607,2,0x3),
    STRUCT(16598,GRANULAR,573,0,1609,2,0x0), LIST(0,BY_KEYS,778,1178,1), SCALAR(16632,STRING),
    STRUCT(16657,GRANULAR,580,0,1611,2,0x0), STRUCT(16701,GRANULAR,579,0,1613,1,0x0), LIST(0,BY_KEYS,782,1178,1),
    STRUCT(16748,GRANULAR,600,0,1607,2,0x3), STRUCT(16775,GRANULAR,573,0,1614,2,0x0), LIST(0,BY_KEYS,785,1178,1),
    SCALAR(16799,STRING), STRUCT(16825,GRANULAR,580,0,1616,2,0x0), STRUCT(16859,GRANULAR,579,0,1618,1,0x0),
    LIST(0,BY_KEYS,789,1178,1), SCALAR(16898,STRING), LIST(0,BY_KEYS,790,1178,1),
    STRUCT(16922,GRANULAR,580,0,1619,2,0x0), STRUCT(16956,GRANULAR,584,0,1621,1,0x1),
    STRUCT(17000,GRANULAR,579,0,1622,1,0x0), LIST(0,BY_KEYS,795,1178,1), STRUCT(17039,GRANULAR,589,0,1623,3,0x3),
    LIST(0,BY_KEYS,796,1178,1), LIST(0,BY_KEYS,797,1178,1), STRUCT(17073,GRANULAR,589,0,1623,3,0x3),
    LIST(0,BY_KEYS,798,1178,1), LIST(0,BY_KEYS,799,1178,1), STRUCT(17108,GRANULAR,589,0,1626,3,0x3),
    LIST(0,BY_KEYS,800,1178,1), LIST(0,BY_KEYS,801,1178,1), STRUCT(17143,GRANULAR,589,0,1629,3,0x3),
    SCALAR(17178,STRING), LIST(0,ATOMIC,802,700,0), LIST(0,SET,803,700,0), STRUCT(17195,GRANULAR,64,0,1632,2,0x0),
    LIST(0,BY_KEYS,806,1182,1), STRUCT(17236,GRANULAR,211,0,1634,3,0x0), STRUCT(17272,GRANULAR,463,0,1637,4,0x0),
    STRUCT(17291,GRANULAR,463,0,1641,4,0x0), STRUCT(17315,GRANULAR,463,0,1645,4,0x0), LIST(0,ATOMIC,809,700,0),
    SCALAR(17340,STRING), LIST(0,BY_KEYS,810,1182,1), STRUCT(17358,GRANULAR,53,0,1649,3,0x0),
    LIST(0,BY_KEYS,811,1182,1), STRUCT(17378,GRANULAR,69,0,1652,2,0x0), LIST(0,BY_KEYS,814,1182,1),
    LIST(0,ATOMIC,815,700,0), STRUCT(17400,GRANULAR,396,0,1654,1,0x1), STRUCT(17427,GRANULAR,408,0,1655,1,0x1),
    LIST(0,BY_KEYS,817,1182,1), LIST(0,ATOMIC,818,700,0), STRUCT(17466,GRANULAR,396,0,1656,1,0x1),
    STRUCT(17498,GRANULAR,408,0,1657,1,0x1), LIST(0,BY_KEYS,820,1182,1), LIST(0,ATOMIC,821,700,0),
    LIST(0,BY_KEYS,822,1182,1), LIST(0,ATOMIC,289,700,0), LIST(0,ATOMIC,823,700,0), LIST(0,ATOMIC,824,700,0),
    LIST(0,ATOMIC,825,700,0), LIST(0,ATOMIC,826,700,0), LIST(0,ATOMIC,827,700,0), LIST(0,ATOMIC,828,700,0),
    LIST(0,ATOMIC,829,700,0), LIST(0,ATOMIC,830,700,0), STRUCT(17542,ATOMIC,482,0,1658,4,0x3),
    STRUCT(17553,GRANULAR,79,0,1662,1,0x1), STRUCT(17582,GRANULAR,83,0,1663,2,0x0), SCALAR(17611,STRING),
    LIST(0,ATOMIC,100,700,0), STRUCT(17638,GRANULAR,80,0,1665,2,0x0), LIST(0,BY_KEYS,834,1182,1),
    STRUCT(17712,GRANULAR,93,0,1667,4,0x0), STRUCT(17724,GRANULAR,444,0,1671,5,0x7), MAP(15180,GRANULAR,288,0),
    STRUCT(17759,ATOMIC,368,0,1676,1,0x0), MAP(17805,GRANULAR,836,0), STRUCT(17836,GRANULAR,84,0,1677,4,0x0),
    STRUCT(17860,ATOMIC,389,0,1681,4,0x0), STRUCT(17888,GRANULAR,386,0,1685,8,0x50), LIST(0,ATOMIC,840,700,0),
    LIST(0,ATOMIC,841,700,0), LIST(0,ATOMIC,842,700,0), STRUCT(17940,GRANULAR,497,0,1693,3,0x2),
    LIST(0,BY_KEYS,846,1696,4), STRUCT(17982,GRANULAR,484,0,1700,3,0x1), LIST(0,BY_KEYS,848,700,1),
    STRUCT(18022,GRANULAR,497,0,1703,3,0x2), LIST(0,BY_KEYS,852,1706,3), LIST(0,BY_KEYS,852,1696,4),
    STRUCT(18042,GRANULAR,484,0,1709,3,0x1), LIST(0,BY_KEYS,854,700,1), STRUCT(18067,GRANULAR,497,0,1712,3,0x2),
    LIST(0,BY_KEYS,858,1706,3), LIST(0,BY_KEYS,858,1696,4), STRUCT(18087,GRANULAR,484,0,1715,3,0x1),
    LIST(0,BY_KEYS,860,700,1), STRUCT(18112,GRANULAR,497,0,1718,3,0x2), LIST(0,BY_KEYS,864,1706,3),
    STRUCT(18133,GRANULAR,484,0,1721,3,0x1), LIST(0,BY_KEYS,866,700,1), SCALAR(18159,STRING),
    STRUCT(18183,GRANULAR,484,0,1724,3,0x0), LIST(0,BY_KEYS,868,700,1), LIST(0,ATOMIC,869,700,0),
    LIST(0,ATOMIC,870,700,0), STRUCT(18242,ATOMIC,342,0,1727,1,0x0), STRUCT(18259,GRANULAR,550,0,1728,3,0x7),
    LIST(0,ATOMIC,872,700,0), LIST(0,ATOMIC,873,700,0), LIST(0,SET,874,700,0), SCALAR(18294,STRING),
    STRUCT(18316,GRANULAR,550,0,1731,3,0x7), LIST(0,ATOMIC,875,700,0), LIST(0,ATOMIC,876,700,0),
    LIST(0,SET,877,700,0), SCALAR(18337,STRING), STRUCT(18364,GRANULAR,550,0,1734,3,0x7), LIST(0,ATOMIC,878,700,0),
    LIST(0,ATOMIC,879,700,0), LIST(0,SET,880,700,0), SCALAR(18385,STRING), STRUCT(18412,GRANULAR,550,0,1737,3,0x7),
    LIST(0,ATOMIC,881,700,0), LIST(0,ATOMIC,882,700,0), LIST(0,ATOMIC,883,700,0), LIST(0,ATOMIC,420,700,0),
    STRUCT(18434,ATOMIC,250,0,1740,1,0x0), LIST(0,BY_KEYS,884,1182,1), LIST(0,BY_KEYS,885,1741,1),
    STRUCT(18470,GRANULAR,180,0,1742,4,0x5), STRUCT(18492,GRANULAR,508,0,1746,4,0x5),
    STRUCT(18528,GRANULAR,512,0,1750,3,0x0), STRUCT(18551,GRANULAR,508,0,1753,4,0x5),
    STRUCT(18571,GRANULAR,512,0,1757,3,0x0), STRUCT(18599,GRANULAR,508,0,1760,4,0x5),
    STRUCT(18620,GRANULAR,512,0,1764,5,0x0), SCALAR(18665,STRING), STRUCT(18696,GRANULAR,422,0,1769,1,0x0),
    STRUCT(18727,GRANULAR,222,0,1770,5,0x0), STRUCT(18782,GRANULAR,201,0,1775,10,0x9),
    STRUCT(18954,GRANULAR,257,0,1785,3,0x3), STRUCT(18980,GRANULAR,324,0,1788,11,0x110),
    STRUCT(19066,GRANULAR,239,0,1799,12,0x43), STRUCT(19193,GRANULAR,251,0,1811,2,0x1),
    STRUCT(19214,GRANULAR,173,0,1813,6,0x4), STRUCT(19257,GRANULAR,175,0,1819,4,0x4),
    STRUCT(19298,GRANULAR,226,0,1823,2,0x0), STRUCT(19345,GRANULAR,323,0,1825,6,0x28),
    STRUCT(19391,GRANULAR,339,0,1831,12,0x2c), STRUCT(5845,GRANULAR,281,0,822,7,0x0),
    STRUCT(19511,GRANULAR,234,0,1843,2,0x1), STRUCT(19535,GRANULAR,168,0,1845,7,0x18),
    STRUCT(19594,GRANULAR,169,0,1852,4,0xe), STRUCT(19666,GRANULAR,229,0,1856,4,0x5),
    STRUCT(19720,GRANULAR,361,0,1860,5,0x0), STRUCT(19771,GRANULAR,224,0,1865,5,0x1), SCALAR(19801,STRING),
    LIST(0,ATOMIC,896,700,0), STRUCT(19825,GRANULAR,378,0,1870,1,0x0), STRUCT(19856,GRANULAR,382,0,1871,4,0x2),
    STRUCT(19935,GRANULAR,318,0,1875,3,0x4), STRUCT(19959,GRANULAR,227,0,1878,4,0x2),
    STRUCT(20009,GRANULAR,167,0,1882,4,0x4), STRUCT(20045,GRANULAR,291,0,1886,2,0x1), SCALAR(20086,STRING),
    STRUCT(20111,GRANULAR,619,0,1888,2,0x0), STRUCT(20175,GRANULAR,623,0,1890,3,0x1),
    STRUCT(20200,GRANULAR,565,0,1893,2,0x0), STRUCT(20233,GRANULAR,569,0,1895,2,0x0),
    STRUCT(20276,GRANULAR,568,0,1618,1,0x0), LIST(0,ATOMIC,901,700,0), SCALAR(20324,INT_OR_STRING),
    SCALAR(20343,STRING), MAP(20377,GRANULAR,163,0), MAP(20400,GRANULAR,902,0),
    STRUCT(20425,GRANULAR,99,0,1897,9,0x0), STRUCT(20480,GRANULAR,97,0,1906,2,0x0), LIST(0,BY_KEYS,905,1178,1),
    LIST(0,BY_KEYS,906,1178,1), STRUCT(20505,GRANULAR,380,0,1908,2,0x0), STRUCT(20535,ATOMIC,370,0,1910,3,0x7),
    STRUCT(20564,GRANULAR,371,0,1913,4,0x7), SCALAR(20588,STRING), LIST(0,BY_KEYS,907,1182,1),
    STRUCT(20618,GRANULAR,375,0,1917,2,0x2), STRUCT(20676,GRANULAR,252,0,1919,2,0x1), MAP(20730,GRANULAR,910,0),
    SCALAR(20773,STRING), LIST(0,BY_KEYS,911,1182,1), LIST(0,ATOMIC,912,700,0), LIST(0,ATOMIC,913,700,0),
    LIST(0,ATOMIC,914,700,0), STRUCT(20788,GRANULAR,115,0,1921,2,0x0), STRUCT(20841,GRANULAR,111,0,1923,3,0x3),
    LIST(0,BY_KEYS,916,1182,1), LIST(0,ATOMIC,917,700,0), STRUCT(20872,ATOMIC,111,0,1923,3,0x3),
    LIST(0,ATOMIC,918,700,0), STRUCT(20903,ATOMIC,15,0,1926,2,0x0), LIST(0,ATOMIC,919,700,0), SCALAR(20916,STRING),
    LIST(0,BY_KEYS,920,1178,1), STRUCT(20937,ATOMIC,6,0,1928,5,0x0), SCALAR(21021,STRING),
    LIST(0,ATOMIC,923,700,0), STRUCT(21047,ATOMIC,15,0,1926,2,0x0), LIST(0,ATOMIC,924,700,0), SCALAR(21065,STRING),
    LIST(0,BY_KEYS,925,1178,1), STRUCT(21091,ATOMIC,6,0,1933,5,0x0), SCALAR(21114,STRING),
    LIST(0,ATOMIC,928,700,0), STRUCT(21145,ATOMIC,15,0,1926,2,0x0), LIST(0,ATOMIC,929,700,0), SCALAR(21164,STRING),
    LIST(0,BY_KEYS,930,1178,1), STRUCT(21191,ATOMIC,6,0,1938,5,0x0), SCALAR(21215,STRING),
    STRUCT(21247,GRANULAR,515,0,1943,3,0x4), STRUCT(21271,GRANULAR,548,0,1946,2,0x0),
    STRUCT(21295,GRANULAR,560,0,1948,2,0x2), STRUCT(21321,GRANULAR,432,0,1950,2,0x3),
    STRUCT(21338,GRANULAR,602,0,1952,3,0x0), LIST(0,BY_KEYS,935,1182,1), STRUCT(21368,GRANULAR,34,0,1955,6,0x3),
    SCALAR(21448,STRING), LIST(0,ATOMIC,936,700,0), STRUCT(21465,GRANULAR,31,0,1961,2,0x2),
    LIST(0,BY_KEYS,939,1182,1), LIST(0,ATOMIC,940,700,0), LIST(0,BY_KEYS,941,1182,1), LIST(0,ATOMIC,942,700,0),
    LIST(0,BY_KEYS,919,1178,1), LIST(0,ATOMIC,943,700,0), LIST(0,ATOMIC,944,700,0),
    STRUCT(21501,GRANULAR,19,0,1963,1,0x0), LIST(0,BY_KEYS,924,1178,1), LIST(0,ATOMIC,946,700,0),
    LIST(0,ATOMIC,947,700,0), STRUCT(21536,GRANULAR,19,0,1964,1,0x0), LIST(0,BY_KEYS,929,1178,1),
    LIST(0,ATOMIC,949,700,0), LIST(0,ATOMIC,950,700,0), STRUCT(21557,GRANULAR,19,0,1965,1,0x0),
    SCALAR(21579,STRING), STRUCT(21606,GRANULAR,395,0,1966,2,0x0), STRUCT(21683,GRANULAR,402,0,1968,4,0x9),
    LIST(0,BY_KEYS,953,1182,1), SCALAR(21756,STRING), STRUCT(21788,GRANULAR,395,0,1972,2,0x0),
    STRUCT(21829,GRANULAR,402,0,1974,4,0x9), LIST(0,BY_KEYS,955,1182,1), STRUCT(21871,GRANULAR,11,0,1978,12,0x819),
    STRUCT(21954,ATOMIC,16,0,1990,4,0x0), STRUCT(21990,ATOMIC,16,0,1994,4,0x0),
    STRUCT(22007,ATOMIC,16,0,1998,4,0x0), STRUCT(22025,GRANULAR,25,0,2002,11,0x419), LIST(0,SET,962,700,0),
    LIST(0,SET,963,700,0), LIST(0,SET,964,700,0), SCALAR(22046,ANY), SCALAR(22055,STRING),
    STRUCT(22085,GRANULAR,593,0,2013,2,0x0), LIST(0,BY_KEYS,967,1178,1), STRUCT(22125,GRANULAR,597,0,2015,2,0x0),
    STRUCT(22167,GRANULAR,596,0,1618,1,0x0), LIST(0,ATOMIC,970,700,0), LIST(0,ATOMIC,971,700,0),
    STRUCT(22214,GRANULAR,139,0,2017,6,0x35), LIST(0,SET,143,700,0), SCALAR(22244,STRING),
    STRUCT(22254,GRANULAR,372,0,2023,31,0x10), STRUCT(22342,GRANULAR,293,0,2054,2,0x0),
    STRUCT(22452,GRANULAR,260,0,2056,2,0x0), STRUCT(22468,GRANULAR,295,0,2054,2,0x0), LIST(0,ATOMIC,995,700,0),
    LIST(0,BY_KEYS,996,1178,1), STRUCT(22487,GRANULAR,188,0,2058,25,0x408),
    STRUCT(22713,GRANULAR,232,0,2083,2,0x1), STRUCT(22736,GRANULAR,366,0,2085,5,0x0),
    STRUCT(22777,GRANULAR,307,0,2090,1,0x1), STRUCT(22811,GRANULAR,308,0,2091,4,0x3),
    STRUCT(22857,GRANULAR,310,0,1655,1,0x1), LIST(0,ATOMIC,1014,700,0), STRUCT(22878,GRANULAR,359,0,2095,4,0x0),
    STRUCT(22907,GRANULAR,343,0,2099,2,0x1), STRUCT(22942,GRANULAR,384,0,2101,4,0x0),
    STRUCT(23043,GRANULAR,165,0,2105,2,0x1), LIST(0,ATOMIC,147,700,0), SCALAR(23062,STRING), SCALAR(23088,STRING),
    SCALAR(23114,STRING), STRUCT(23142,ATOMIC,220,0,2107,2,0x3), STRUCT(23163,GRANULAR,215,0,2109,26,0x408),
    STRUCT(23205,GRANULAR,369,0,2135,8,0x45), STRUCT(23303,GRANULAR,303,0,2143,2,0x2),
    STRUCT(23312,GRANULAR,233,0,2143,2,0x2), STRUCT(23322,GRANULAR,298,0,2145,7,0x35),
    STRUCT(23338,GRANULAR,317,0,2152,3,0x5), STRUCT(23357,GRANULAR,199,0,2155,15,0x8bd),
    STRUCT(23469,GRANULAR,309,0,2170,2,0x1), LIST(0,ATOMIC,1024,700,0), STRUCT(23495,GRANULAR,263,0,2172,5,0x14),
    STRUCT(23541,GRANULAR,364,0,2177,4,0x5), STRUCT(23550,GRANULAR,185,0,2181,5,0x16),
    STRUCT(23596,GRANULAR,190,0,2186,2,0x1), STRUCT(23624,GRANULAR,278,0,2188,1,0x0),
    STRUCT(23642,GRANULAR,259,0,2189,2,0x3), STRUCT(23665,GRANULAR,264,0,2191,6,0x35), SCALAR(23700,STRING),
    STRUCT(23720,GRANULAR,203,0,2197,1,0x1), STRUCT(23743,GRANULAR,271,0,2198,2,0x1),
    STRUCT(23765,GRANULAR,166,0,2200,2,0x3), STRUCT(23794,GRANULAR,610,0,2202,4,0xb),
    STRUCT(23831,GRANULAR,615,0,2206,2,0x1), STRUCT(23848,GRANULAR,453,0,2208,2,0x0),
    STRUCT(23868,GRANULAR,449,0,2210,2,0x0), STRUCT(23888,GRANULAR,450,0,2212,3,0x7), LIST(0,ATOMIC,1036,700,0),
    STRUCT(23913,GRANULAR,354,0,2215,6,0x12), SCALAR(23952,STRING), STRUCT(23964,GRANULAR,178,0,2221,1,0x0),
    STRUCT(23982,GRANULAR,429,0,2222,6,0x1f), LIST(0,ATOMIC,1037,700,0), STRUCT(23995,GRANULAR,417,0,2228,2,0x3),
    STRUCT(24025,ATOMIC,426,0,2230,2,0x3), STRUCT(24044,GRANULAR,427,0,2232,6,0x1),
    STRUCT(24106,ATOMIC,428,0,2238,3,0x7), STRUCT(24131,GRANULAR,562,0,700,0,0x0),
    STRUCT(24157,GRANULAR,587,0,700,0,0x0), STRUCT(24186,GRANULAR,577,0,2241,3,0x1),
    STRUCT(24216,GRANULAR,574,0,2244,1,0x1), STRUCT(24254,GRANULAR,563,0,700,0,0x0), LIST(0,ATOMIC,1041,700,0),
    STRUCT(24284,GRANULAR,578,0,2245,2,0x1), STRUCT(24320,GRANULAR,562,0,700,0,0x0),
    STRUCT(24347,GRANULAR,587,0,700,0,0x0), STRUCT(24377,GRANULAR,577,0,2241,3,0x1),
    STRUCT(24408,GRANULAR,574,0,2244,1,0x1), STRUCT(24438,GRANULAR,563,0,700,0,0x0), LIST(0,ATOMIC,1042,700,0),
    STRUCT(24469,GRANULAR,578,0,2245,2,0x1), STRUCT(24506,GRANULAR,577,0,2247,3,0x1),
    STRUCT(24537,GRANULAR,574,0,2250,1,0x1), STRUCT(24567,GRANULAR,563,0,700,0,0x0),
    STRUCT(24598,GRANULAR,599,0,2251,2,0x3), LIST(0,ATOMIC,1043,700,0), STRUCT(24662,GRANULAR,578,0,2253,2,0x1),
    STRUCT(24699,GRANULAR,583,0,2255,8,0xa1), STRUCT(24724,GRANULAR,572,0,2263,9,0x11),
    STRUCT(24758,GRANULAR,583,0,2272,8,0xa1), STRUCT(24784,GRANULAR,572,0,2280,9,0x11),
    STRUCT(24819,GRANULAR,583,0,2289,7,0x51), STRUCT(24845,GRANULAR,575,0,2296,2,0x3),
    STRUCT(1490,GRANULAR,617,0,2298,2,0x1), SCALAR(24879,STRING), SCALAR(24902,STRING),
    STRUCT(24933,GRANULAR,74,0,2300,2,0x0), STRUCT(24968,GRANULAR,61,0,2302,5,0x15), LIST(0,ATOMIC,1049,700,0),
    LIST(0,ATOMIC,1050,700,0), SCALAR(24990,STRING), STRUCT(25007,GRANULAR,254,0,2307,5,0x15),
    STRUCT(25029,GRANULAR,50,0,2312,5,0x15), SCALAR(25052,STRING), STRUCT(25078,GRANULAR,75,0,2300,2,0x0),
    STRUCT(25105,GRANULAR,66,0,2317,6,0x35), STRUCT(25143,GRANULAR,405,0,2323,3,0x1), SCALAR(25170,STRING),
    STRUCT(25201,GRANULAR,398,0,2326,5,0x10), STRUCT(25224,GRANULAR,405,0,2331,3,0x1), SCALAR(25256,STRING),
    STRUCT(25292,GRANULAR,398,0,2334,5,0x10), STRUCT(25320,GRANULAR,245,0,2339,6,0x4),
    STRUCT(25382,GRANULAR,71,0,2345,5,0x15), STRUCT(25405,GRANULAR,500,0,2350,1,0x0),
    STRUCT(25440,GRANULAR,506,0,2351,1,0x0), STRUCT(25462,GRANULAR,500,0,2352,1,0x0),
    STRUCT(25495,GRANULAR,506,0,2353,1,0x0), STRUCT(25518,GRANULAR,500,0,2354,1,0x0),
    STRUCT(25551,GRANULAR,506,0,2355,1,0x0), STRUCT(25574,GRANULAR,500,0,2356,1,0x0),
    STRUCT(25608,GRANULAR,506,0,2357,1,0x0), SCALAR(25632,STRING), STRUCT(25665,GRANULAR,76,0,2358,2,0x0),
    SCALAR(25701,STRING), STRUCT(25745,GRANULAR,78,0,2360,5,0x15), LIST(0,ATOMIC,1074,700,0),
    LIST(25769,ATOMIC,144,700,0), SCALAR(25789,STRING), STRUCT(25801,GRANULAR,388,0,2365,2,0x0),
    STRUCT(25836,GRANULAR,387,0,2367,3,0x0), STRUCT(25866,GRANULAR,458,0,2370,2,0x0),
    STRUCT(25896,GRANULAR,459,0,2372,2,0x0), SCALAR(25929,STRING), LIST(0,ATOMIC,1079,700,0),
    LIST(0,ATOMIC,1080,700,0), LIST(0,ATOMIC,1081,700,0), STRUCT(25943,GRANULAR,483,0,2374,7,0x2e),
    STRUCT(25980,GRANULAR,494,0,2381,2,0x0), STRUCT(26014,GRANULAR,537,0,2383,4,0xb), LIST(0,ATOMIC,1085,700,0),
    LIST(0,ATOMIC,1086,700,0), LIST(0,ATOMIC,1087,700,0), STRUCT(26048,GRANULAR,483,0,2387,7,0x2e),
    STRUCT(26078,GRANULAR,494,0,2394,2,0x0), STRUCT(26109,GRANULAR,537,0,2396,4,0xb), LIST(0,ATOMIC,1091,700,0),
    LIST(0,ATOMIC,1092,700,0), LIST(0,ATOMIC,1093,700,0), STRUCT(26148,GRANULAR,483,0,2400,8,0x5d),
    STRUCT(26178,GRANULAR,494,0,2408,2,0x0), STRUCT(26209,GRANULAR,537,0,2410,4,0xb), LIST(0,ATOMIC,1097,700,0),
    LIST(0,ATOMIC,1098,700,0), LIST(0,ATOMIC,1099,700,0), STRUCT(26248,GRANULAR,483,0,2414,7,0x3d),
    STRUCT(26279,GRANULAR,494,0,2421,2,0x0), STRUCT(26311,GRANULAR,537,0,2423,4,0xb), LIST(0,ATOMIC,1103,700,0),
    STRUCT(26351,GRANULAR,537,0,2427,4,0xb), STRUCT(26391,ATOMIC,275,0,2431,2,0x0), SCALAR(26423,STRING),
    LIST(0,ATOMIC,1105,700,0), STRUCT(26445,GRANULAR,492,0,2433,14,0x1), STRUCT(26620,GRANULAR,491,0,2447,2,0x1),
    SCALAR(26643,STRING), STRUCT(26664,GRANULAR,492,0,2449,14,0x1), STRUCT(26679,GRANULAR,491,0,2463,2,0x1),
    SCALAR(26698,STRING), STRUCT(26724,GRANULAR,492,0,2465,2,0x1), STRUCT(26739,GRANULAR,491,0,2467,2,0x1),
    SCALAR(26758,STRING), STRUCT(26784,GRANULAR,492,0,2469,2,0x1), STRUCT(26800,GRANULAR,491,0,2471,2,0x1),
    STRUCT(26820,GRANULAR,520,0,2473,2,0x1), STRUCT(26852,GRANULAR,56,0,2475,6,0x17),
    STRUCT(26885,GRANULAR,54,0,2481,4,0x0), SCALAR(26964,STRING), SCALAR(26990,STRING), SCALAR(27009,STRING),
    SCALAR(27030,STRING), SCALAR(27056,STRING), STRUCT(27083,GRANULAR,419,0,2228,2,0x3),
    STRUCT(27120,ATOMIC,348,0,2485,2,0x0), SCALAR(27139,STRING), SCALAR(27155,STRING), SCALAR(27176,STRING),
    SCALAR(27204,STRING), STRUCT(27234,GRANULAR,561,0,700,0,0x0), STRUCT(27270,GRANULAR,586,0,700,0,0x0),
    STRUCT(27309,GRANULAR,566,0,2487,1,0x1), STRUCT(27362,GRANULAR,564,0,700,0,0x0),
    STRUCT(27402,GRANULAR,434,0,2488,3,0x5), LIST(27437,ATOMIC,144,700,0), STRUCT(27451,GRANULAR,94,0,2491,2,0x0),
    STRUCT(27503,GRANULAR,95,0,2493,2,0x0), STRUCT(27530,GRANULAR,540,0,2495,2,0x1),
    STRUCT(27585,GRANULAR,540,0,2497,2,0x0), STRUCT(27624,GRANULAR,284,0,2499,6,0x35), LIST(0,BY_KEYS,1130,2505,2),
    SCALAR(27658,STRING), SCALAR(27701,STRING), STRUCT(27724,GRANULAR,327,0,2507,5,0x15),
    STRUCT(27758,GRANULAR,100,0,2512,4,0x1), STRUCT(27774,GRANULAR,98,0,2516,2,0x1),
    STRUCT(27793,GRANULAR,122,0,2518,6,0x2), STRUCT(27846,GRANULAR,120,0,2524,4,0x0),
    STRUCT(27924,GRANULAR,116,0,2528,6,0x15), STRUCT(27960,GRANULAR,123,0,2534,6,0x2),
    STRUCT(27976,GRANULAR,13,0,2540,3,0x2), STRUCT(28027,ATOMIC,28,0,2543,2,0x3),
    STRUCT(28050,GRANULAR,5,0,2543,2,0x3), SCALAR(28068,STRING), LIST(0,ATOMIC,1149,700,0),
    STRUCT(28087,GRANULAR,13,0,2545,3,0x2), STRUCT(28104,ATOMIC,28,0,2543,2,0x3),
    STRUCT(28121,GRANULAR,5,0,2543,2,0x3), SCALAR(28144,STRING), LIST(0,ATOMIC,1153,700,0),
    STRUCT(28168,GRANULAR,13,0,2548,3,0x2), STRUCT(28186,GRANULAR,28,0,2543,2,0x3),
    STRUCT(28204,GRANULAR,5,0,2543,2,0x3), SCALAR(28228,STRING), LIST(0,ATOMIC,1157,700,0),
    LIST(0,ATOMIC,1158,700,0), STRUCT(28253,GRANULAR,519,0,2551,1,0x1), STRUCT(28283,GRANULAR,603,0,2552,5,0x15),
    STRUCT(28311,GRANULAR,37,0,2557,9,0xd), STRUCT(28453,GRANULAR,48,0,2566,2,0x2), SCALAR(28499,STRING),
    STRUCT(28525,GRANULAR,33,0,2568,6,0x15), SCALAR(28562,STRING), STRUCT(28574,GRANULAR,152,0,2574,6,0x35),
    STRUCT(28612,GRANULAR,535,0,2580,12,0x8), STRUCT(28748,GRANULAR,27,0,2592,4,0x4),
    STRUCT(28780,GRANULAR,2,0,2596,2,0x3), LIST(0,ATOMIC,1170,700,0), STRUCT(28815,GRANULAR,27,0,2598,4,0x4),
    STRUCT(28834,GRANULAR,2,0,2602,2,0x3), LIST(0,ATOMIC,1171,700,0), STRUCT(28858,GRANULAR,27,0,2604,4,0x4),
    STRUCT(28878,GRANULAR,2,0,2608,2,0x3), LIST(0,ATOMIC,1172,700,0), STRUCT(28903,GRANULAR,403,0,2610,2,0x1),
    STRUCT(28928,GRANULAR,407,0,2612,5,0x10), STRUCT(28967,GRANULAR,403,0,2617,2,0x1),
    STRUCT(28989,GRANULAR,407,0,2619,5,0x10), LIST(0,ATOMIC,1179,700,0), SCALAR(29033,STRING),
    STRUCT(29052,GRANULAR,29,0,2624,3,0x0), SCALAR(29079,STRING), SCALAR(29110,STRING), SCALAR(29146,STRING),
    SCALAR(29183,STRING), SCALAR(29203,STRING), SCALAR(29228,STRING), STRUCT(29254,GRANULAR,591,0,700,0,0x0),
    STRUCT(29297,GRANULAR,598,0,700,0,0x0), STRUCT(29343,GRANULAR,595,0,2241,3,0x1),
    STRUCT(29382,GRANULAR,594,0,2627,1,0x0), STRUCT(29428,GRANULAR,592,0,700,0,0x0),
    STRUCT(29475,GRANULAR,149,0,2628,2,0x0), STRUCT(29528,GRANULAR,147,0,2630,5,0xb), SCALAR(29580,STRING),
    STRUCT(29600,GRANULAR,202,0,2635,5,0x1), STRUCT(29619,GRANULAR,325,0,2640,11,0x110),
    STRUCT(29638,GRANULAR,237,0,2651,2,0x0), STRUCT(29680,GRANULAR,240,0,2653,12,0x43),
    STRUCT(29701,GRANULAR,174,0,2665,6,0x4), STRUCT(29723,GRANULAR,176,0,2671,4,0x4),
    STRUCT(29745,GRANULAR,349,0,2675,5,0x0), STRUCT(29806,GRANULAR,228,0,2680,3,0x4),
    STRUCT(29850,GRANULAR,340,0,2683,12,0x2c), STRUCT(29873,GRANULAR,207,0,2695,3,0x0),
    STRUCT(29919,GRANULAR,170,0,2698,3,0x6), STRUCT(29944,GRANULAR,187,0,2701,5,0x0),
    STRUCT(29969,GRANULAR,216,0,2706,1,0x0), STRUCT(30014,GRANULAR,230,0,2707,3,0x5),
    STRUCT(30039,GRANULAR,322,0,2710,3,0x1), STRUCT(30072,GRANULAR,362,0,2713,5,0x0),
    STRUCT(30097,GRANULAR,225,0,2718,5,0x1), STRUCT(30117,GRANULAR,206,0,2723,3,0x0),
    STRUCT(30144,GRANULAR,288,0,2726,2,0x2), LIST(0,ATOMIC,1189,700,0), LIST(0,ATOMIC,1190,700,0),
    LIST(0,ATOMIC,1191,700,0), STRUCT(30191,GRANULAR,300,0,2728,2,0x0), STRUCT(1634,GRANULAR,330,0,2730,2,0x1),
    LIST(0,BY_KEYS,1192,1178,1), LIST(0,BY_KEYS,1193,2732,2), LIST(0,ATOMIC,1194,700,0),
    STRUCT(30227,GRANULAR,242,0,2734,3,0x0), LIST(0,ATOMIC,1196,700,0), STRUCT(30258,GRANULAR,321,0,2737,10,0x0),
    LIST(0,BY_KEYS,1201,2747,1), SCALAR(30373,STRING), LIST(0,BY_KEYS,1202,2748,1), SCALAR(30399,STRING),
    STRUCT(30413,GRANULAR,350,0,2749,12,0x0), LIST(0,ATOMIC,1205,700,0), SCALAR(30514,STRING),
    SCALAR(30542,STRING), SCALAR(30557,STRING), SCALAR(30579,STRING), STRUCT(30599,GRANULAR,177,0,2761,2,0x0),
    STRUCT(30614,GRANULAR,363,0,2763,2,0x3), SCALAR(30624,STRING), SCALAR(30646,STRING), SCALAR(30669,STRING),
    SCALAR(30692,STRING), STRUCT(30725,GRANULAR,200,0,2765,1,0x0), STRUCT(30748,GRANULAR,195,0,2766,3,0x0),
    SCALAR(30793,STRING), LIST(0,BY_KEYS,1210,2747,1), LIST(0,BY_KEYS,1211,1178,1),
    STRUCT(30803,GRANULAR,189,0,2769,3,0x7), LIST(0,BY_KEYS,1212,1178,1), LIST(0,BY_KEYS,1213,1178,1),
    MAP(30878,GRANULAR,288,0), SCALAR(30916,STRING), SCALAR(30935,STRING), STRUCT(30956,GRANULAR,272,0,2772,2,0x0),
    STRUCT(31025,GRANULAR,624,0,2774,1,0x0), LIST(0,ATOMIC,1214,700,0), STRUCT(31048,GRANULAR,440,0,2775,1,0x1),
    STRUCT(31078,GRANULAR,464,0,2776,2,0x0), STRUCT(31078,ATOMIC,464,0,2776,2,0x0),
    STRUCT(31107,GRANULAR,446,0,2778,3,0x0), STRUCT(31137,GRANULAR,248,0,2781,4,0x0), SCALAR(31167,STRING),
    SCALAR(31189,STRING), SCALAR(31214,STRING), STRUCT(31242,GRANULAR,588,0,2785,1,0x1),
    STRUCT(31269,GRANULAR,588,0,2785,1,0x1), STRUCT(31297,GRANULAR,588,0,2786,1,0x1),
    STRUCT(31325,GRANULAR,565,0,2787,2,0x0), STRUCT(31357,GRANULAR,569,0,2789,2,0x0),
    STRUCT(31399,GRANULAR,568,0,1613,1,0x0), STRUCT(31446,GRANULAR,576,0,2791,2,0x0), SCALAR(31470,STRING),
    STRUCT(17860,ATOMIC,210,0,2793,4,0x2), STRUCT(31496,ATOMIC,209,0,2797,4,0x1), SCALAR(31515,STRING),
    SCALAR(31541,STRING), SCALAR(31568,STRING), LIST(0,ATOMIC,1225,700,0), LIST(0,ATOMIC,1226,700,0),
    LIST(0,ATOMIC,1227,700,0), SCALAR(31595,STRING), LIST(0,ATOMIC,1228,700,0), LIST(0,ATOMIC,1229,700,0),
    LIST(0,ATOMIC,1230,700,0), SCALAR(31622,STRING), SCALAR(31654,STRING), SCALAR(31678,STRING),
    SCALAR(31691,STRING), STRUCT(31718,GRANULAR,530,0,2801,2,0x3), STRUCT(31747,GRANULAR,489,0,2803,1,0x1),
    STRUCT(31768,GRANULAR,530,0,2804,2,0x3), STRUCT(31802,GRANULAR,489,0,2806,1,0x1),
    STRUCT(31828,GRANULAR,530,0,2807,2,0x3), STRUCT(31862,GRANULAR,489,0,2809,1,0x1),
    STRUCT(31888,GRANULAR,530,0,2810,2,0x3), STRUCT(31923,GRANULAR,489,0,2812,1,0x1), SCALAR(31950,STRING),
    STRUCT(31978,GRANULAR,367,0,2813,2,0x3), LIST(0,ATOMIC,1231,700,0), LIST(0,ATOMIC,1232,700,0),
    LIST(0,ATOMIC,1233,700,0), LIST(0,ATOMIC,1234,700,0), STRUCT(32014,GRANULAR,498,0,2815,2,0x0),
    STRUCT(32042,GRANULAR,504,0,2817,3,0x1), STRUCT(32082,GRANULAR,502,0,2820,3,0x0),
    STRUCT(32135,GRANULAR,525,0,2823,3,0x0), LIST(0,ATOMIC,1237,700,0), LIST(0,ATOMIC,1238,700,0),
    STRUCT(32190,GRANULAR,498,0,2826,2,0x0), STRUCT(32223,GRANULAR,504,0,2828,3,0x1),
    STRUCT(32245,GRANULAR,502,0,2831,3,0x0), STRUCT(32270,GRANULAR,525,0,2834,3,0x0), LIST(0,ATOMIC,1241,700,0),
    LIST(0,ATOMIC,1242,700,0), STRUCT(32296,GRANULAR,498,0,2837,2,0x0), STRUCT(32329,GRANULAR,504,0,2839,9,0x101),
    STRUCT(32363,GRANULAR,502,0,2848,3,0x0), STRUCT(32388,GRANULAR,525,0,2851,3,0x0), LIST(0,ATOMIC,1247,700,0),
    LIST(0,ATOMIC,1248,700,0), STRUCT(32414,GRANULAR,498,0,2854,2,0x0), STRUCT(32448,GRANULAR,504,0,2856,9,0x101),
    STRUCT(32471,GRANULAR,502,0,2865,2,0x0), STRUCT(32497,GRANULAR,525,0,2867,3,0x0), LIST(0,ATOMIC,1253,700,0),
    LIST(0,ATOMIC,1254,700,0), STRUCT(32524,GRANULAR,549,0,2870,3,0x0), LIST(0,ATOMIC,1256,700,0),
    STRUCT(32563,GRANULAR,341,0,2873,3,0x6), LIST(0,ATOMIC,578,700,0), MAP(32610,GRANULAR,1258,0),
    MAP(32649,GRANULAR,1259,0), LIST(0,ATOMIC,1260,700,0), MAP(32689,GRANULAR,1261,0), MAP(32736,GRANULAR,1262,0),
    MAP(32790,GRANULAR,1263,0), LIST(0,ATOMIC,580,700,0), MAP(32812,GRANULAR,1264,0), MAP(32861,GRANULAR,1265,0),
    LIST(0,ATOMIC,1266,700,0), MAP(32911,GRANULAR,1267,0), MAP(32963,GRANULAR,1268,0), MAP(33022,GRANULAR,1269,0),
    STRUCT(33049,GRANULAR,485,0,2876,13,0x0), MAP(33069,GRANULAR,1276,0), STRUCT(33096,GRANULAR,485,0,2889,7,0x0),
    MAP(33117,GRANULAR,1281,0), LIST(0,ATOMIC,1282,700,0), SCALAR(33145,STRING), SCALAR(33182,STRING),
    SCALAR(33207,STRING), LIST(0,ATOMIC,1283,700,0), SCALAR(33232,STRING), STRUCT(33270,GRANULAR,374,0,2896,3,0x3),
    SCALAR(33295,STRING), STRUCT(33333,GRANULAR,128,0,2899,2,0x3), SCALAR(33360,STRING),
    STRUCT(33380,GRANULAR,126,0,2901,3,0x7), STRUCT(33418,GRANULAR,112,0,2899,2,0x3),
    STRUCT(33442,GRANULAR,130,0,2904,2,0x3), STRUCT(33466,GRANULAR,109,0,2906,3,0x7), LIST(0,ATOMIC,1288,700,0),
    SCALAR(33499,STRING), SCALAR(33522,STRING), STRUCT(33562,GRANULAR,129,0,2909,2,0x3),
    STRUCT(33590,GRANULAR,127,0,2911,3,0x7), STRUCT(33612,GRANULAR,113,0,2909,2,0x3),
    STRUCT(33636,GRANULAR,131,0,2914,2,0x3), STRUCT(33660,GRANULAR,110,0,2916,3,0x7),
    STRUCT(33693,GRANULAR,4,0,2919,1,0x0), SCALAR(33706,STRING), STRUCT(33719,GRANULAR,1,0,2919,1,0x0),
    STRUCT(33741,ATOMIC,14,0,2920,6,0x0), STRUCT(33791,GRANULAR,4,0,2926,1,0x0), SCALAR(33809,STRING),
    STRUCT(33827,GRANULAR,1,0,2926,1,0x0), STRUCT(33854,ATOMIC,14,0,2920,6,0x0),
    STRUCT(33886,GRANULAR,4,0,2927,1,0x0), SCALAR(33905,STRING), STRUCT(33924,GRANULAR,1,0,2927,1,0x0),
    STRUCT(33952,ATOMIC,14,0,2920,6,0x0), STRUCT(33985,GRANULAR,554,0,2928,2,0x2), SCALAR(34010,STRING),
    STRUCT(34042,GRANULAR,41,0,2930,1,0x0), STRUCT(34086,GRANULAR,38,0,2931,2,0x0), LIST(0,ATOMIC,1296,700,0),
    LIST(0,ATOMIC,1297,700,0), STRUCT(29052,GRANULAR,47,0,2933,3,0x0), SCALAR(34122,STRING), SCALAR(34163,STRING),
    LIST(0,ATOMIC,1299,700,0), STRUCT(34187,GRANULAR,558,0,2936,3,0x0), SCALAR(34267,STRING),
    STRUCT(34283,GRANULAR,3,0,2939,2,0x3), STRUCT(34321,GRANULAR,3,0,2941,2,0x3),
    STRUCT(34347,GRANULAR,3,0,2943,2,0x3), SCALAR(34374,STRING), STRUCT(34395,GRANULAR,411,0,2945,3,0x7),
    SCALAR(34452,STRING), SCALAR(34495,STRING), STRUCT(34521,GRANULAR,411,0,2948,3,0x7), SCALAR(34550,STRING),
    STRUCT(34598,GRANULAR,17,0,2951,5,0x0), STRUCT(17358,GRANULAR,18,0,2956,4,0x9), SCALAR(34620,STRING),
    STRUCT(34646,GRANULAR,145,0,2960,4,0x7), LIST(0,ATOMIC,1303,700,0), LIST(0,ATOMIC,1304,700,0),
    SCALAR(34688,STRING), STRUCT(34705,GRANULAR,287,0,2964,2,0x3), LIST(0,ATOMIC,1305,700,0),
    LIST(0,ATOMIC,1306,700,0), STRUCT(34738,GRANULAR,294,0,2966,6,0x2), STRUCT(34786,GRANULAR,383,0,2972,2,0x3),
    STRUCT(34836,GRANULAR,320,0,2974,2,0x3), STRUCT(34874,GRANULAR,213,0,2976,3,0x1),
    STRUCT(34894,GRANULAR,191,0,2979,5,0x10), STRUCT(34920,GRANULAR,212,0,2984,3,0x0),
    STRUCT(34957,GRANULAR,243,0,2987,4,0x0), STRUCT(34983,GRANULAR,192,0,2991,2,0x3),
    STRUCT(35008,GRANULAR,221,0,2993,1,0x0), STRUCT(35022,GRANULAR,231,0,2994,3,0x6),
    STRUCT(35036,GRANULAR,235,0,2997,6,0x4), STRUCT(35072,GRANULAR,365,0,3003,2,0x2),
    STRUCT(35091,GRANULAR,376,0,3005,8,0x9), STRUCT(35178,GRANULAR,373,0,3013,2,0x3), SCALAR(35194,STRING),
    STRUCT(35211,GRANULAR,172,0,3015,2,0x0), STRUCT(35236,GRANULAR,193,0,3017,2,0x0),
    STRUCT(35270,GRANULAR,247,0,3019,3,0x3), STRUCT(35296,GRANULAR,196,0,3022,1,0x1),
    STRUCT(35331,GRANULAR,198,0,3023,2,0x0), STRUCT(35356,GRANULAR,197,0,3025,7,0x38),
    STRUCT(35411,GRANULAR,377,0,3032,5,0x5), STRUCT(35445,GRANULAR,338,0,3037,2,0x1),
    STRUCT(35463,GRANULAR,261,0,3039,2,0x3), STRUCT(35506,GRANULAR,262,0,3041,3,0x1),
    STRUCT(35562,GRANULAR,616,0,3044,6,0x23), LIST(0,ATOMIC,1324,700,0), LIST(0,ATOMIC,1325,700,0),
    LIST(0,ATOMIC,1326,700,0), SCALAR(35599,STRING), STRUCT(35621,GRANULAR,561,0,700,0,0x0),
    STRUCT(35656,GRANULAR,586,0,700,0,0x0), STRUCT(35694,GRANULAR,566,0,2487,1,0x1),
    STRUCT(35732,GRANULAR,564,0,700,0,0x0), STRUCT(35771,GRANULAR,574,0,3050,1,0x1),
    STRUCT(35801,GRANULAR,563,0,700,0,0x0), STRUCT(17542,GRANULAR,414,0,3051,4,0x1),
    STRUCT(35832,GRANULAR,412,0,3055,5,0xf), STRUCT(35867,GRANULAR,404,0,3060,2,0x3),
    STRUCT(35892,GRANULAR,414,0,3062,4,0x1), STRUCT(35908,GRANULAR,412,0,3066,5,0xf),
    STRUCT(35935,GRANULAR,404,0,3071,2,0x3), STRUCT(35965,GRANULAR,391,0,3073,1,0x1),
    STRUCT(35976,GRANULAR,392,0,1655,1,0x1), STRUCT(35987,GRANULAR,460,0,3074,3,0x0),
    STRUCT(36016,GRANULAR,461,0,3077,3,0x0), STRUCT(36045,GRANULAR,516,0,3080,7,0x40), LIST(0,ATOMIC,1339,700,0),
    STRUCT(36067,GRANULAR,493,0,3087,3,0x2), STRUCT(36100,GRANULAR,505,0,3090,11,0xf),
    STRUCT(36150,GRANULAR,516,0,3101,7,0x40), LIST(0,ATOMIC,1345,700,0), STRUCT(36177,GRANULAR,493,0,3108,3,0x2),
    STRUCT(36215,GRANULAR,505,0,3111,12,0x2f), STRUCT(36253,GRANULAR,488,0,3123,1,0x0), LIST(0,ATOMIC,1349,700,0),
    SCALAR(36282,STRING), LIST(0,ATOMIC,1350,700,0), STRUCT(36311,GRANULAR,493,0,3124,3,0x2),
    STRUCT(36349,GRANULAR,505,0,3127,12,0x2f), LIST(0,ATOMIC,1352,700,0), SCALAR(36387,STRING),
    LIST(0,ATOMIC,1353,700,0), SCALAR(36417,STRING), STRUCT(36445,GRANULAR,493,0,3139,3,0x2),
    STRUCT(36484,GRANULAR,505,0,3142,6,0x1f), STRUCT(36523,GRANULAR,559,0,3148,4,0xd),
    STRUCT(36601,GRANULAR,274,0,3152,3,0x5), SCALAR(36628,STRING), STRUCT(36653,GRANULAR,496,0,3155,2,0x1),
    STRUCT(36685,GRANULAR,495,0,3157,8,0x0), STRUCT(36727,GRANULAR,503,0,3165,2,0x2),
    STRUCT(36766,GRANULAR,528,0,3167,2,0x0), STRUCT(36793,GRANULAR,529,0,3169,2,0x0),
    STRUCT(36860,GRANULAR,490,0,3171,1,0x1), STRUCT(36871,GRANULAR,496,0,3172,2,0x1),
    STRUCT(36894,GRANULAR,495,0,3174,8,0x0), STRUCT(36918,GRANULAR,503,0,3182,2,0x2),
    STRUCT(36951,GRANULAR,528,0,3184,2,0x0), STRUCT(36983,GRANULAR,529,0,3186,2,0x0),
    STRUCT(37022,GRANULAR,490,0,3188,1,0x1), LIST(0,ATOMIC,1366,700,0), MAP(37038,GRANULAR,1367,0),
    MAP(37087,GRANULAR,1368,0), LIST(0,ATOMIC,1369,700,0), MAP(37137,GRANULAR,1370,0), MAP(37189,GRANULAR,1371,0),
    STRUCT(37248,GRANULAR,490,0,3188,1,0x1), LIST(0,ATOMIC,582,700,0), MAP(37264,GRANULAR,288,0),
    MAP(37309,GRANULAR,1372,0), LIST(0,ATOMIC,1373,700,0), STRUCT(37361,GRANULAR,490,0,3189,1,0x1),
    STRUCT(37378,GRANULAR,518,0,3190,8,0x4), STRUCT(37432,GRANULAR,431,0,3198,3,0x5), SCALAR(37460,STRING),
    STRUCT(37486,GRANULAR,121,0,3201,2,0x1), STRUCT(37506,GRANULAR,124,0,3203,4,0x1), SCALAR(37554,STRING),
    STRUCT(37570,GRANULAR,119,0,3207,3,0x7), STRUCT(37590,GRANULAR,125,0,3210,3,0x0), SCALAR(37611,STRING),
    LIST(0,ATOMIC,1379,700,0), STRUCT(37624,GRANULAR,522,0,2551,1,0x1), STRUCT(37655,GRANULAR,43,0,3213,44,0x0),
    STRUCT(38190,GRANULAR,39,0,3257,3,0x5), STRUCT(38278,GRANULAR,40,0,700,0,0x0),
    STRUCT(38313,GRANULAR,44,0,3260,1,0x1), STRUCT(38341,GRANULAR,30,0,3261,6,0xb),
    STRUCT(17358,GRANULAR,45,0,2956,4,0x9), STRUCT(38375,GRANULAR,531,0,3267,4,0x0), LIST(0,ATOMIC,1391,700,0),
    LIST(0,SET,158,700,0), SCALAR(38420,STRING), STRUCT(38459,GRANULAR,146,0,3271,2,0x3),
    STRUCT(38501,GRANULAR,241,0,3273,4,0x5), STRUCT(38514,GRANULAR,379,0,3277,6,0x0),
    STRUCT(38588,GRANULAR,205,0,3283,5,0x2), STRUCT(38630,GRANULAR,214,0,3288,5,0x0),
    STRUCT(38686,GRANULAR,345,0,3293,2,0x0), STRUCT(38705,GRANULAR,183,0,3293,2,0x0),
    STRUCT(38727,GRANULAR,360,0,3295,1,0x1), SCALAR(38750,STRING), SCALAR(38781,STRING), SCALAR(38798,STRING),
    SCALAR(38811,STRING), LIST(0,ATOMIC,1403,700,0), SCALAR(38827,STRING), SCALAR(38851,STRING),
    LIST(0,ATOMIC,1404,700,0), SCALAR(38876,STRING), STRUCT(38906,GRANULAR,194,0,3296,2,0x0),
    STRUCT(38941,GRANULAR,381,0,3298,1,0x0), LIST(0,BY_KEYS,1407,3299,1), SCALAR(38968,STRING),
    STRUCT(38995,GRANULAR,439,0,3300,3,0x6), STRUCT(39031,GRANULAR,448,0,3303,3,0x5),
    STRUCT(39052,GRANULAR,319,0,3303,3,0x5), SCALAR(39066,STRING), STRUCT(39081,GRANULAR,415,0,1655,1,0x1),
    STRUCT(39096,GRANULAR,401,0,1655,1,0x1), STRUCT(39112,GRANULAR,413,0,3306,2,0x3), SCALAR(39137,STRING),
    STRUCT(39157,GRANULAR,415,0,1657,1,0x1), STRUCT(39177,GRANULAR,401,0,1657,1,0x1),
    STRUCT(39198,GRANULAR,413,0,3308,2,0x3), STRUCT(39228,GRANULAR,456,0,3310,2,0x1),
    STRUCT(39251,GRANULAR,488,0,3312,1,0x0), LIST(0,ATOMIC,1409,700,0), SCALAR(39275,STRING),
    STRUCT(39299,GRANULAR,507,0,3313,7,0x41), SCALAR(39319,STRING), MAP(39345,GRANULAR,288,0),
    STRUCT(39384,GRANULAR,488,0,3320,1,0x0), LIST(0,ATOMIC,1410,700,0), SCALAR(39413,STRING),
    STRUCT(39442,GRANULAR,507,0,3321,7,0x41), SCALAR(39467,STRING), MAP(39498,GRANULAR,288,0),
    MAP(39542,GRANULAR,288,0), STRUCT(39586,GRANULAR,513,0,3328,5,0x0), STRUCT(39617,GRANULAR,507,0,3333,7,0x41),
    SCALAR(39642,STRING), STRUCT(39673,GRANULAR,513,0,3340,5,0x0), STRUCT(39699,GRANULAR,507,0,3345,6,0x21),
    SCALAR(39725,STRING), LIST(0,ATOMIC,1414,700,0), SCALAR(39757,STRING), STRUCT(39781,GRANULAR,486,0,3351,3,0x1),
    LIST(0,ATOMIC,170,700,0), STRUCT(39829,GRANULAR,526,0,3354,3,0x0), STRUCT(39891,GRANULAR,527,0,3357,2,0x0),
    SCALAR(39918,STRING), STRUCT(39935,GRANULAR,486,0,3359,3,0x1), STRUCT(39965,GRANULAR,526,0,3362,3,0x0),
    STRUCT(39996,GRANULAR,527,0,3357,2,0x0), SCALAR(40028,STRING), STRUCT(40050,GRANULAR,508,0,3365,4,0x5),
    STRUCT(40070,GRANULAR,496,0,3369,2,0x1), STRUCT(40093,GRANULAR,495,0,3371,8,0x0),
    STRUCT(40117,GRANULAR,503,0,3379,2,0x2), STRUCT(40150,GRANULAR,528,0,3381,2,0x0),
    STRUCT(40182,GRANULAR,529,0,3383,2,0x0), STRUCT(40221,GRANULAR,495,0,3385,4,0x0),
    STRUCT(40246,GRANULAR,503,0,3389,2,0x2), STRUCT(40280,GRANULAR,521,0,3391,1,0x1),
    STRUCT(40312,GRANULAR,524,0,3392,1,0x1), SCALAR(40347,STRING), SCALAR(40372,STRING), SCALAR(40392,STRING),
    SCALAR(40416,STRING), LIST(0,ATOMIC,1384,700,0), LIST(0,ATOMIC,1293,700,0),
    STRUCT(37655,ATOMIC,43,1,3213,44,0x0), SCALAR(40433,STRING), SCALAR(40450,ANY), SCALAR(40455,DOUBLE),
    MAP(40463,GRANULAR,1293,0), MAP(40493,GRANULAR,1293,0), MAP(40518,GRANULAR,1382,0),
    STRUCT(40544,GRANULAR,42,0,3393,2,0x0), LIST(40569,BY_KEYS,1422,3395,1),
    STRUCT(40593,GRANULAR,557,0,3396,4,0x0), STRUCT(40645,GRANULAR,347,0,3400,3,0x0),
    STRUCT(40665,GRANULAR,186,0,3400,3,0x0), STRUCT(40688,GRANULAR,204,0,3403,1,0x0),
    STRUCT(40713,GRANULAR,297,0,3404,8,0x0), STRUCT(40815,GRANULAR,179,0,3412,6,0x2),
    STRUCT(40847,GRANULAR,353,0,3418,4,0x1), STRUCT(40880,ATOMIC,280,0,3422,2,0x1),
    STRUCT(40903,ATOMIC,331,0,3424,3,0x3), STRUCT(40936,ATOMIC,223,0,3427,4,0xb),
    STRUCT(40955,ATOMIC,346,0,3431,3,0x1), STRUCT(40976,ATOMIC,184,0,3431,3,0x1),
    STRUCT(41000,GRANULAR,236,0,2763,2,0x3), SCALAR(41014,STRING), SCALAR(41028,STRING),
    STRUCT(41071,GRANULAR,238,0,3434,1,0x0), STRUCT(41101,GRANULAR,332,0,3435,3,0x4), SCALAR(41126,STRING),
    STRUCT(41138,GRANULAR,513,0,3438,5,0x0), STRUCT(41158,GRANULAR,513,0,3443,5,0x0), SCALAR(41183,STRING),
    SCALAR(41209,STRING), SCALAR(41242,STRING), STRUCT(41276,GRANULAR,514,0,3448,2,0x2),
    STRUCT(41332,GRANULAR,487,0,3450,3,0x0), LIST(0,ATOMIC,288,700,0), STRUCT(41367,GRANULAR,487,0,3450,3,0x0),
    STRUCT(41402,GRANULAR,486,0,3453,3,0x1), STRUCT(41432,GRANULAR,526,0,3456,3,0x0),
    STRUCT(41463,GRANULAR,527,0,3357,2,0x0), SCALAR(41495,STRING), STRUCT(41517,GRANULAR,46,0,3459,6,0x1),
    SCALAR(41551,STRING), SCALAR(41575,STRING), SCALAR(41589,STRING), SCALAR(41617,STRING),
    STRUCT(41650,GRANULAR,517,0,3465,1,0x1), STRUCT(41690,GRANULAR,487,0,3450,3,0x0), SCALAR(41725,STRING),
};
