apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-collector
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {damka/monitoring: "true"}
      ports: [{port: 4317}]
